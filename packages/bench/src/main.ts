// Runs the scripts in one folder, or those named: `main.ts <games|simulations|fuzz> [name…] [--flag=value…]`.
// Each is bundled first and gets its own process, so it is measured as users would ship it.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { build } from 'esbuild';

const [folder = 'games', ...asked] = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));
const flags = process.argv.slice(2).filter((argument) => argument.startsWith('--'));
const source = `packages/bench/src/${folder}`;
const known = readdirSync(source).map((file) => file.replace(/\.ts$/, ''));
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`There is no ${unknown.join(' or ')}. The choices are: ${known.join(', ')}.`);
  process.exit(2);
}

for (const name of asked.length > 0 ? asked : known) {
  const outfile = `node_modules/.cache/bench/${folder}-${name}.mjs`;
  await build({
    entryPoints: [`${source}/${name}.ts`],
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    target: 'es2022',
  });
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, [outfile, ...flags], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (status !== 0) process.exitCode = 1;
}

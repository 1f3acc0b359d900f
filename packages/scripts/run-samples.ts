// Compiles and runs every ```ts block in the docs against the built packages. A ```ts fragment block is left out.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const FOLDER = '.samples';

const pages = execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard', '*.md'], {
  encoding: 'utf8',
})
  .split('\n')
  .filter((page) => page && !page.endsWith('.api.md'));

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
const samples = pages.flatMap((page) => {
  const text = readFileSync(page, 'utf8');
  return Array.from(text.matchAll(/^```ts\n(.*?)^```/gms), ({ 1: code, index }) => {
    const file = `${page.replace(/\W/g, '-')}-line-${text.slice(0, index).split('\n').length}.ts`;
    writeFileSync(`${FOLDER}/${file}`, `${code}\nexport {};\n`);
    return file;
  });
});

const compilerOptions = {
  strict: true,
  module: 'nodenext',
  target: 'es2023',
  types: ['node'],
  skipLibCheck: true,
  rootDir: '.',
};
writeFileSync(`${FOLDER}/tsconfig.json`, JSON.stringify({ compilerOptions, files: samples }));
execFileSync('npx', ['tsc', '-p', FOLDER], { stdio: 'inherit' });
for (const file of samples) {
  const output = execFileSync(process.execPath, [file.replace(/ts$/, 'js')], {
    cwd: FOLDER,
    encoding: 'utf8',
    timeout: 120_000,
  });
  if (process.argv.includes('--show')) console.log(`${file}\n${output}`);
}
console.log(`${samples.length} samples compile and run.`);
rmSync(FOLDER, { recursive: true });

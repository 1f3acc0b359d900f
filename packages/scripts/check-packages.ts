// Checks that each built package will resolve for its users: publint for the manifest, attw for the types.
import { execFileSync } from 'node:child_process';
import { publishedPackages } from './packages';

for (const { name, folder, commands } of publishedPackages()) {
  const skip = Object.keys(commands).length > 0 ? ['--exclude-entrypoints', 'cli'] : [];
  console.log(name);
  execFileSync('npx', ['publint', '--strict', '--level', 'warning', folder], { stdio: 'inherit' });
  execFileSync(
    'npx',
    ['attw', '--pack', folder, '--profile', 'node16', '--format', 'ascii', '--no-definitely-typed', ...skip],
    { stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8' },
  );
}

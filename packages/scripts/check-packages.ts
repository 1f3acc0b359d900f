// Checks that each built package will resolve for its users: publint for the manifest, attw for the types.
import { execFileSync } from 'node:child_process';
import { publishedPackages } from './packages';

for (const { name, folder, entries } of publishedPackages()) {
  const typed = Object.keys(entries).map((entry) => (entry === 'index' ? '.' : `./${entry}`));
  console.log(name);
  execFileSync('npx', ['publint', '--strict', '--level', 'warning', folder], { stdio: 'inherit' });
  execFileSync(
    'npx',
    [
      'attw',
      '--pack',
      folder,
      '--profile',
      'node16',
      '--format',
      'ascii',
      '--no-definitely-typed',
      '--entrypoints',
      ...typed,
    ],
    { stdio: 'inherit' },
  );
}

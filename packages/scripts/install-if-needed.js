// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript, because nothing is installed yet.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const root = new URL('../..', import.meta.url);
if (!existsSync(new URL('node_modules/.package-lock.json', root))) {
  console.error('Installing dependencies (first run only)...');
  execSync('npm ci --ignore-scripts --include=dev', { cwd: root, stdio: ['ignore', 2, 2] });
}

// An install from git runs `prepare` twice, and one build is enough.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('dist/houserules-lab.js')) execSync('npm run build', { stdio: 'inherit' });

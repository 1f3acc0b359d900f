// The lab's command line, as built: two workers against one, and memory against the number of games.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { report } from '../measure';

const PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

function run(games: number, workers: number, ...flags: string[]): { seconds: number; megabytes: number } {
  const started = performance.now();
  const command = ['compare', '--games', String(games), '--workers', String(workers), ...flags];
  const output = execFileSync(process.execPath, ['--import', PEAK, 'packages/lab/houserules-lab.js', ...command], {
    encoding: 'utf8',
  });
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: Math.max(...(output.match(/^\d+$/gm) ?? []).map(Number)) / 1024,
  };
}

if (!existsSync('packages/lab/dist')) throw new Error('Run npm run build first.');
const quick = ['--game', 'planetary-rover', '--with', 'turnCap', '--bot', 'random'];
const [one, two] = [run(30_000, 1, ...quick), run(30_000, 2, ...quick)];
const [long, short] = [run(10_000, 2, ...quick), run(1000, 2, ...quick)];
report(
  'Two workers against one',
  one.seconds / two.seconds,
  '×',
  { least: 1.6 },
  `${two.seconds.toFixed(0)} s against ${one.seconds.toFixed(0)} s`,
);
report(
  'Peak memory, 10,000 games against 1,000',
  long.megabytes / short.megabytes,
  '×',
  { most: 1.2 },
  `${long.megabytes.toFixed(0)} MB against ${short.megabytes.toFixed(0)} MB`,
);

/** Does some work, and returns how many operations that was. */
export type Work = () => number;

const ROUNDS = 7;
const WARM_UP = 10;
const SECONDS_A_ROUND = 0.2;

/** Processor time, which other programs on the machine disturb less than they do the clock. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function rateOnce(work: Work): number {
  const start = cpuSeconds();
  let done = 0;
  while (cpuSeconds() - start < SECONDS_A_ROUND) done += work();
  return done / (cpuSeconds() - start);
}

/** Operations a second for each piece of work: the median of rounds taken in turn, after ten to warm up. */
export function rates<const W extends readonly Work[]>(...works: W): { [Index in keyof W]: number } {
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, () => works.map(rateOnce)).slice(WARM_UP);
  const median = (index: number): number =>
    rounds.map((round) => round[index] ?? 0).sort((a, b) => a - b)[ROUNDS >> 1] ?? 0;
  return works.map((_, index) => median(index)) as { [Index in keyof W]: number };
}

export function perSecond(rate: number): string {
  return `${Math.round(rate).toLocaleString('en')}/s`;
}

/** Prints a figure beside its target. */
export function report(
  what: string,
  figure: number,
  unit: string,
  target: { least?: number; most?: number },
  detail = '',
): void {
  const { least = -Infinity, most = Infinity } = target;
  const wanted = target.least === undefined ? `at most ${most}` : `at least ${least}`;
  const verdict = figure >= least && figure <= most ? 'met' : 'MISSED';
  console.log(`  ${what}: ${figure.toFixed(1)}${unit} (${wanted}: ${verdict})${detail && `  ${detail}`}`);
}

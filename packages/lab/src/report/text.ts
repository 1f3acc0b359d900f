import { type Comparison, type Difference, isFlagged } from '../comparison';
import type { Rules } from '../experiment';
import { UNFINISHED } from '../measure';

export function isRate(name: string): boolean {
  return name.startsWith('win rate') || name === UNFINISHED || name === 'half-way leader wins';
}

export function figure(name: string, value: number | null, signed = false): string {
  if (value === null) return 'n/a';
  const digits = isRate(name) ? `${(value * 100).toFixed(1)}%` : value.toFixed(Math.abs(value) < 100 ? 2 : 0);
  return signed && value > 0 ? `+${digits}` : digits;
}

export function rulesName({ plugins }: Rules): string {
  const names = plugins.map(({ id, settings }) =>
    Object.keys(settings).length > 0 ? `${id} ${JSON.stringify(settings)}` : id,
  );
  return names.join(', ') || 'no house rules';
}

export function summaryLines({ conditions, games, unfinished, failed }: Comparison): string[] {
  const { game, a, b, paired, seats, seed, players, limit } = conditions;
  return [
    `${game}: ${games} games${b ? ' a side' : ''}, ${seats} seats, seed ${seed}${players ? `, played by ${players}` : ''}`,
    ...(b
      ? [`A: ${rulesName(a)}`, `B: ${paired ? rulesName(b) : 'the same rules, on other seeds'}`]
      : [`Rules: ${rulesName(a)}`]),
    `Unfinished after ${limit} actions: ${b ? `${unfinished.a} under A, ${unfinished.b} under B` : unfinished.b}`,
    ...(failed > 0 ? [`Failed with an error, and not measured: ${failed}`] : []),
  ];
}

export function failureLines({ conditions, failures }: Comparison): string[] {
  return failures.map(
    ({ game, side, seed, message }) =>
      `Game ${game} (side ${side.toUpperCase()}, seed "${seed}") failed: ${message}\n  Repeat it with: --seed ${conditions.seed} --from ${game} --games 1`,
  );
}

export function headings({ conditions }: Comparison): string[] {
  return conditions.b ? ['Metric', 'A', 'B', 'B − A', '95% interval'] : ['Metric', 'Mean', '95% interval'];
}

export function cells({ conditions }: Comparison, { name, a, b, difference, low, high }: Difference): string[] {
  const signed = conditions.b !== null;
  const interval = low === null ? 'n/a' : `${figure(name, low, signed)} to ${figure(name, high, signed)}`;
  return signed
    ? [name, figure(name, a), figure(name, b), figure(name, difference, true), interval]
    : [name, figure(name, b), interval];
}

export const CAVEAT = 'Bots are not people: these are simulations.';
export const FLAG_NOTE = 'the interval leaves out 0. By luck alone, about 1 in 20 will.';

export function textReport(result: Comparison): string {
  const compared = result.conditions.b !== null;
  const rows = [
    headings(result),
    ...result.metrics.map((metric) => [...cells(result, metric), compared && isFlagged(metric) ? '*' : '']),
  ];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const table = rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))))
      .join('  ')
      .trimEnd(),
  );
  return [...summaryLines(result), '', ...table, '', ...(compared ? [`* ${FLAG_NOTE}`] : []), CAVEAT].join('\n');
}

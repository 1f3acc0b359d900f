import { inWords } from '@houserules/core/words';

/** An id as a label: `turnCap` and `turn-cap` become `Turn cap`. */
export function titleOf(id: string): string {
  return capitalised(inWords(id.replaceAll('-', ' ')));
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A chance, which is never rounded to certainty. */
export function percent(chance: { valueOf(): number }): string {
  const value = chance.valueOf();
  return `${value === 0 || value === 1 ? value * 100 : Math.min(99, Math.max(1, Math.round(value * 100)))}%`;
}

/** The phrases that apply, on one line. */
export function phrases(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

import type { RuleError } from '../errors';
import { diceError } from './notation';

const LOOKALIKES: [RegExp, string][] = [
  [/[\u2010-\u2015\u2212]/, '-'],
  [/[×✕✖·⋅∗]/, '*'],
  [/[÷⁄∕]/, '/'],
  [/≥/, '>='],
  [/≤/, '<='],
];

function plain(character: string): string {
  if (character < '\x7f') return character.toLowerCase();
  const lookalike = LOOKALIKES.find(([pattern]) => pattern.test(character));
  if (lookalike) return lookalike[1];
  // Full-width forms only: a superscript 2 is no digit.
  return /[！-～]/.test(character) ? character.normalize('NFKC').toLowerCase() : character;
}

/** Reads notation without its spaces, letter case or typographic signs, and remembers each character's column. */
export class Scanner {
  private text = '';
  private readonly columns: number[] = [];
  private at = 0;

  constructor(readonly source: string) {
    let inLabel = false;
    for (let index = 0; index < source.length; index++) {
      const character = source[index] as string;
      if (/[\s\u200b]/.test(character)) continue;
      const read = plain(character);
      const gap = index > (this.columns.at(-1) ?? 0);
      if (gap && !inLabel && /[\d.]/.test(read) && /[\d.]$/.test(this.text)) {
        throw diceError('badNotation', 'Two numbers need an operator between them', index + 1);
      }
      inLabel = read === '[' || (inLabel && read !== ']');
      this.text += read;
      while (this.columns.length < this.text.length) this.columns.push(index + 1);
    }
  }

  /** Of the next character, counted from 1. */
  get column(): number {
    return this.columns[this.at] ?? this.source.length + 1;
  }

  get done(): boolean {
    return this.at === this.text.length;
  }

  /** Reads `word` if it comes next. */
  take(word: string): boolean {
    const found = this.text.startsWith(word, this.at);
    if (found) this.at += word.length;
    return found;
  }

  /** Reads what a sticky pattern matches next, if anything. */
  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  /** The source as it was typed, from a column to the last character read. */
  since(column: number): string {
    return this.source.slice(column - 1, this.columns[this.at - 1]);
  }

  expected(what: string): RuleError {
    const found = this.done
      ? 'the end'
      : JSON.stringify(String.fromCodePoint(this.source.codePointAt(this.column - 1) ?? 0));
    return diceError('badNotation', `Expected ${what}, but found ${found}`, this.column);
  }
}

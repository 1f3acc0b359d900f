import { type Dialect, diceError, type Modifier, type Pool, type Range, type Trigger } from './notation';
import type { Scanner } from './scanner';

function wholeNumber(scanner: Scanner): number | undefined {
  const { column } = scanner;
  const digits = scanner.digits();
  if (digits.length > 15) throw diceError('badNotation', 'This number is too long', column);
  return digits ? Number(digits) : undefined;
}

function requiredNumber(scanner: Scanner): number {
  const sign = scanner.either('+', '-');
  const number = wholeNumber(scanner);
  if (number === undefined) throw scanner.expected('a number');
  return sign === '-' ? 0 - number : number;
}

function comparison(scanner: Scanner, dialect: Dialect): Range | undefined {
  const operator = scanner.match('<>=', /[<>]=?|=/y);
  if (!operator) return undefined;
  const number = requiredNumber(scanner);
  const strict = operator.length === 1 && dialect !== 'roll20' ? 1 : 0;
  if (operator === '=') return { least: number, most: number };
  return operator[0] === '<' ? { least: -Infinity, most: number - strict } : { least: number + strict, most: Infinity };
}

function trigger(scanner: Scanner, dialect: Dialect, bare: Trigger): Trigger {
  const number = wholeNumber(scanner);
  return number === undefined ? (comparison(scanner, dialect) ?? bare) : { least: number, most: number };
}

function modifier(scanner: Scanner, dialect: Dialect): Modifier | undefined {
  const { column } = scanner;
  const foundry = dialect === 'foundry';
  const word = scanner.match(
    'kdmrx!',
    foundry ? /k[hl]?|d[hl]|d(?=\d)|min|max|rr?|xo?/y : /k[hl]?|d[hl]|d(?=\d)|min|max|ro?|!!?p?/y,
  );
  // `2d6d4` could be a slip for `2d6+d4`, so only the apps that have this short form read it as a drop.
  if (word === 'd' && dialect === 'standard') throw diceError('badNotation', 'Write dl or dh to drop dice', column);
  switch (word?.[0]) {
    case undefined:
      return undefined;
    case 'k':
    case 'd': {
      const keep = word[0] === 'k';
      return {
        kind: 'select',
        column,
        keep,
        highest: keep ? word !== 'kl' : word === 'dh',
        count: wholeNumber(scanner) ?? 1,
      };
    }
    case 'm': {
      const bound = requiredNumber(scanner);
      return {
        kind: 'clamp',
        column,
        least: word === 'min' ? bound : -Infinity,
        most: word === 'max' ? bound : Infinity,
      };
    }
    case 'r':
      return {
        kind: 'reroll',
        column,
        on: [trigger(scanner, dialect, 'bottom')],
        once: word === (foundry ? 'r' : 'ro'),
      };
    default: {
      const on = trigger(scanner, dialect, 'top');
      return {
        kind: 'explode',
        column,
        on,
        once: word === 'xo',
        compound: /!!/.test(word ?? ''),
        penetrate: /p/.test(word ?? ''),
      };
    }
  }
}

function score(scanner: Scanner, dialect: Dialect): Pool['score'] {
  if (dialect === 'foundry')
    return scanner.match('c', /cs/y) ? { success: trigger(scanner, dialect, 'top') } : undefined;
  const success = comparison(scanner, dialect);
  return success && (scanner.take('f') ? { success, failure: trigger(scanner, dialect, 'bottom') } : { success });
}

/** Reads all that follows the sides of a die. */
export function parseModifiers(scanner: Scanner, dialect: Dialect, pool: Pool): void {
  for (;;) {
    const next = modifier(scanner, dialect);
    const last = pool.modifiers.at(-1);
    if (!next) {
      const counting = pool.score ? undefined : score(scanner, dialect);
      if (!counting) return;
      pool.score = counting;
    } else if (pool.score && next.kind !== 'select') {
      throw diceError(
        'badNotation',
        'Write this before counting successes, or it would not change the count',
        next.column,
      );
    } else if (dialect === 'roll20' && next.kind === 'reroll' && last?.kind === 'reroll' && next.once === last.once) {
      // In Roll20, `r1r2` is one reroll of both numbers.
      last.on.push(...next.on);
    } else pool.modifiers.push(next);
  }
}

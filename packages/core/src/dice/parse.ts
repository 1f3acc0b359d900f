import Fraction from 'fraction.js';
import { RuleError } from '../errors';
import { calculate, exactOf, rounded } from './exact';
import { countOf, facesOf } from './faces';
import {
  type Dialect,
  DIALECTS,
  type Dice,
  diceError,
  type DiceOptions,
  type Expression,
  LIMITS,
  type Operator,
  overLimit,
  type Pool,
  type Rounding,
} from './notation';
import { parseModifiers } from './parse-modifiers';
import { Scanner } from './scanner';

function constant(value: number | string): Expression {
  return { kind: 'number', value };
}

/** Works out at once what needs no dice, so that `(-3)d6` and `1/0` fail when they are parsed. */
function operation(operator: Operator, left: Expression, right: Expression, column: number): Expression {
  if (right.kind !== 'number') return { kind: 'operation', operator, left, right, column };
  const value = calculate(operator, left.kind === 'number' ? left.value : 0, right.value, column);
  return left.kind === 'number' ? constant(value) : { kind: 'operation', operator, left, right, column };
}

class Parser {
  constructor(
    private readonly scanner: Scanner,
    private readonly dialect: Dialect,
  ) {}

  whole(): Expression {
    const expression = this.sum();
    if (this.scanner.next) throw this.scanner.expected(`an operator or a modifier of the ${this.dialect} dialect`);
    return expression;
  }

  private sum(): Expression {
    for (let left = this.product(); ;) {
      const { column } = this.scanner;
      const operator = this.scanner.either('+', '-');
      if (!operator) return left;
      left = operation(operator, left, this.product(), column);
    }
  }

  private product(): Expression {
    for (let left = this.signed(); ;) {
      const { column } = this.scanner;
      const operator = this.scanner.either('*', '/');
      if (!operator) return left;
      left = operation(operator, left, this.signed(), column);
    }
  }

  private signed(): Expression {
    const { column } = this.scanner;
    const sign = this.scanner.either('+', '-');
    return sign ? operation(sign, constant(0), this.signed(), column) : this.term();
  }

  private term(): Expression {
    const { column } = this.scanner;
    const value = this.value();
    const term = this.scanner.take('d') ? this.pool(value ?? constant(1), column) : value;
    if (!term) throw this.scanner.expected('a number, a die or a bracket');
    for (let label = this.label(); label !== undefined; label = this.label()) {
      if (term.kind === 'pool') term.label ??= label;
    }
    return term;
  }

  private value(): Expression | undefined {
    const digits = this.scanner.digits();
    const decimals = this.scanner.match('.', /\.\d+/y) ?? '';
    if (decimals || digits.length > 15) return constant(exactOf(new Fraction(`0${digits}${decimals}`)));
    if (digits) return constant(Number(digits));
    const how = this.scanner.match('fcr', /floor|ceil|round/y) as Rounding | undefined;
    if (!this.scanner.take('(')) {
      if (how) throw this.scanner.expected('"("');
      return undefined;
    }
    const of = this.sum();
    if (!this.scanner.take(')')) throw this.scanner.expected('")"');
    if (!how) return of;
    return of.kind === 'number' ? constant(rounded(how, of.value)) : { kind: 'rounding', how, of };
  }

  private sides(): Pool['sides'] {
    if (this.scanner.take('%')) return constant(100);
    if (this.scanner.match('f', /f(?!loor)/y)) return 'fudge';
    if (this.dialect === 'standard' && this.scanner.match('6', /66(?![\d.])/y)) return 'd66';
    const sides = this.value();
    if (!sides) throw this.scanner.expected('the number of sides');
    return sides;
  }

  private pool(count: Expression, column: number): Pool {
    const pool: Pool = { kind: 'pool', text: '', column, count, sides: this.sides(), modifiers: [] };
    parseModifiers(this.scanner, this.dialect, pool);
    pool.text = this.scanner.since(column);
    const { sides } = pool;
    if (count.kind === 'number') countOf(pool, count.value);
    if (typeof sides === 'string' || sides.kind === 'number')
      facesOf(pool, typeof sides === 'string' ? 1 : sides.value);
    return pool;
  }

  private label(): string | undefined {
    const { column, next } = this.scanner;
    if (next !== '[') return undefined;
    if (!this.scanner.match('[', /[^\]]*\]/y)) throw diceError('badNotation', 'This label has no closing "]"', column);
    return this.scanner.since(column).slice(1, -1).trim();
  }
}

/** Parses notation once, for `roll` and `distribution`. Throws a `RuleError` with the column for bad text. */
export function parseDice(notation: string, { dialect = 'standard' }: DiceOptions = {}): Dice {
  if (typeof notation !== 'string') throw diceError('badNotation', 'Dice notation must be text', 1);
  if (!DIALECTS.includes(dialect)) {
    throw new RuleError('unknownDialect', `There is no dialect "${dialect}". The choices are: ${DIALECTS.join(', ')}.`);
  }
  if (notation.length > LIMITS.characters) throw overLimit('characters', LIMITS.characters + 1);
  return { notation, dialect, expression: new Parser(new Scanner(notation), dialect).whole() };
}

export function parsed(dice: string | Dice, options: DiceOptions | undefined): Dice {
  return typeof dice === 'object' && dice?.expression ? dice : parseDice(dice as string, options);
}

import { printParseErrorCode, visit } from 'jsonc-parser';
import type * as v from 'valibot';
import { type Problem, problemsError, quote, RuleError } from '../errors';
import { type InputOptions, parseInput } from '../input/conform';
import { foldName } from '../input/names';
import { childPath } from '../input/tidy';
import { setKey } from '../json';
import { type FileData, readText } from './text';

const DEEPEST = 64;

export interface JsonFile {
  value: unknown;
  /** The line of the value at a path, or else of the nearest one that holds it. */
  lineOf(path: string): number | undefined;
}

interface Open {
  value: unknown[] | Record<string, unknown>;
  path: string;
  key: string;
}

/** "CloseBraceExpected" becomes "close brace expected". */
function inWords(name: string): string {
  return name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
}

/** Reads JSON as people write it: comments and trailing commas are fine. A repeated key is an error, never a silent loss. */
export function readJson(data: FileData, what: string, limit?: number): JsonFile {
  const text = readText(data, what, limit);
  const lines = new Map<string, number>();
  const problems: Problem[] = [];
  const root: unknown[] = [];
  const open: Open[] = [];
  const fail = (message: string, line: number): never => {
    throw problemsError('badContent', what, [...problems, { path: '', line: line + 1, message }]);
  };
  const add = (value: unknown, line: number): string => {
    const parent = open.at(-1);
    let path = '';
    if (!parent) root.push(value);
    else if (Array.isArray(parent.value)) path = childPath(parent.path, parent.value.push(value) - 1);
    else {
      path = childPath(parent.path, parent.key);
      if (Object.hasOwn(parent.value, parent.key))
        problems.push({ path, line: line + 1, message: 'This field is given twice.' });
      setKey(parent.value, parent.key, value);
    }
    lines.set(foldName(path), line + 1);
    return path;
  };
  const begin = (value: Open['value'], line: number): undefined => {
    if (open.push({ value, path: add(value, line), key: '' }) > DEEPEST)
      fail(`This is nested over ${DEEPEST} deep.`, line);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty: (key) => ((open.at(-1) as Open).key = key),
      onLiteralValue: (value: unknown, _offset, _length, line) => add(value, line),
      // Later syntax errors mostly follow from the first.
      onError(code, offset, length, line, column) {
        const found = length > 0 ? quote(text.slice(offset, offset + length)) : 'the end of the file';
        const hint = /^"['“”‘’]/.test(found) ? ' Use straight double quotes.' : '';
        fail(
          `This is not JSON: ${inWords(printParseErrorCode(code))} at column ${column + 1}, at ${found}.${hint}`,
          line,
        );
      },
    },
    { allowTrailingComma: true },
  );
  if (problems.length > 0) throw problemsError('badContent', what, problems);
  const lineOf = (path: string): number | undefined => {
    const parent = path.replace(/(^|[.[])[^.[]*$/, '');
    return lines.get(foldName(path)) ?? (path ? lineOf(parent) : undefined);
  };
  return { value: root[0], lineOf };
}

/**
 * Parses a content file: JSON text, its bytes, or data that is parsed already.
 * Throws a `RuleError` that lists every problem with its path and line.
 */
export function parseFile<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
  options: InputOptions<T> & { limit?: number },
): T {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) return parseInput(schema, input, options);
  const { value, lineOf } = readJson(input as FileData, options.what, options.limit);
  try {
    return parseInput(schema, value, options);
  } catch (error) {
    if (!(error instanceof RuleError) || error.problems.length === 0) throw error;
    throw problemsError(
      error.code,
      options.what,
      error.problems.map((problem) => ({ ...problem, line: lineOf(problem.path) })),
    );
  }
}

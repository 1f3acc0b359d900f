import { matchName, type Problem, unknownName } from '@houserules/core';

/** The key of a table that a user's name spells, however it was typed. Notes a problem if there is none. */
export function keyOf(
  what: string,
  name: string,
  keys: Iterable<string>,
  path: string,
  problems: Problem[],
): string | undefined {
  const all = [...keys];
  const key = matchName(name, all);
  if (key === undefined) problems.push({ path, message: unknownName(what, name, all) });
  return key;
}

/** Takes `name`, or else the first of "name (2)", "name (3)" and so on that is free. */
export function claimName(name: string, taken: Set<string>): string {
  let unique = name;
  for (let count = 2; taken.has(unique); count++) unique = `${name} (${count})`;
  taken.add(unique);
  return unique;
}

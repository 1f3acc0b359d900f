import type { Variant } from '@houserules/core';
import { type FileData, parseFile } from '@houserules/core/files';
import { type DungeonInput, dungeonProblems, dungeonSchema } from '../dungeon/map';
import { dungeonBowl } from '../game';
import { draftRoster, rosterProblems } from '../league/calculators';
import type { Roster, RosterInput } from '../league/types';
import { rosterSchema } from '../league/validate';
import type { Dungeon } from '../state';
import type { DungeonBowl } from './built-ins';

/** Reads a dungeon from JSON text, bytes or data. Throws a `RuleError` that lists every problem. */
export function parseDungeon(file: FileData | DungeonInput): Dungeon {
  return parseFile(dungeonSchema, file, { what: 'dungeon', check: dungeonProblems });
}

/** Reads a roster likewise. Pass a game to allow its house rules' lists and skills. */
export function parseRoster(file: FileData | RosterInput, game: Variant<DungeonBowl> = dungeonBowl): Roster {
  const input = parseFile(rosterSchema, file, { what: 'roster', check: (read) => rosterProblems(read, game) });
  return draftRoster(input, game);
}

import { type FileData, parseFile } from '@houserules/core/files';
import { type DungeonInput, dungeonProblems, dungeonSchema } from '../dungeon/map';
import { dungeonBowl } from '../game';
import { rosterProblems } from '../league/calculators';
import { completeRoster } from '../league/roster';
import type { LeagueContent, Roster, RosterInput } from '../league/types';
import { rosterSchema } from '../league/validate';
import type { Dungeon } from '../state';

/** Reads a dungeon from JSON text, bytes or data. Throws a `RuleError` that lists every problem. */
export function parseDungeon(file: FileData | DungeonInput): Dungeon {
  return parseFile(dungeonSchema, file, { what: 'dungeon', check: dungeonProblems });
}

/** Reads a roster likewise. To allow house rules' lists and skills, pass `game.content`. */
export function parseRoster(file: FileData | RosterInput, content: LeagueContent = dungeonBowl.content): Roster {
  const check = (input: RosterInput): ReturnType<typeof rosterProblems> => rosterProblems(input, content);
  return completeRoster(content, parseFile(rosterSchema, file, { what: 'roster', check }));
}

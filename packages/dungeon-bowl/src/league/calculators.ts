import {
  asBase,
  conform,
  matchName,
  parseInput,
  type Problem,
  problemsError,
  refusalError,
  unknownName,
  type Variant,
} from '@houserules/core';
import type { DungeonBowl } from '../content/built-ins';
import { dungeonBowl } from '../game';
import { afterPurchase, purchaseField, whyNotBuy } from './purchases';
import { completeRoster, costsOf, listNamed, profileOf, ratingOf, type RosterCost } from './roster';
import { starterOf } from './starter';
import type { LeagueContent, Purchase, Roster, RosterInput, RosterPlayer, Stats } from './types';
import { problemsWith, rosterSchema } from './validate';

// Each of these takes a game last, for house rules that add or remove lists, skills or weapons.

function contentOf(game: Variant<DungeonBowl>): LeagueContent {
  return asBase<DungeonBowl>(game).content;
}

/** A legal new team from a list, such as `Orc`. */
export function starterRoster(list: string, game: Variant<DungeonBowl> = dungeonBowl): Roster {
  const content = contentOf(game);
  const name = matchName(list, content.lists.keys());
  if (name) return starterOf(content, name);
  throw problemsError('badContent', 'roster', [
    { path: 'list', message: unknownName('team list', list, content.lists.keys()) },
  ]);
}

/** Fills in a roster's defaults without judging it, so that a builder can show a draft. Only a wrong shape throws. */
export function draftRoster(input: RosterInput, game: Variant<DungeonBowl> = dungeonBowl): Roster {
  return completeRoster(contentOf(game), parseInput(rosterSchema, input, { what: 'roster' }));
}

/** Everything that is wrong with a roster, each with its path. Empty for a legal one. */
export function rosterProblems(input: RosterInput, game: Variant<DungeonBowl> = dungeonBowl): Problem[] {
  const { value, problems } = conform(rosterSchema, input);
  return value ? [...problems, ...problemsWith(contentOf(game), completeRoster(contentOf(game), value))] : problems;
}

export function rosterCost(input: RosterInput, game: Variant<DungeonBowl> = dungeonBowl): RosterCost {
  return costsOf(contentOf(game), draftRoster(input, game));
}

/** BB-POST-9 */
export function teamRating(input: RosterInput, game: Variant<DungeonBowl> = dungeonBowl): number {
  return ratingOf(contentOf(game), draftRoster(input, game));
}

/** A player's characteristics, and all his skills. */
export function playerProfile(
  roster: Roster,
  player: RosterPlayer,
  game: Variant<DungeonBowl> = dungeonBowl,
): Stats & { skills: string[] } {
  return profileOf(listNamed(contentOf(game), roster.list), player);
}

/** The roster after a purchase. Throws a `RuleError` if the team cannot make it. */
export function buyFor(roster: Roster, purchase: Purchase, game: Variant<DungeonBowl> = dungeonBowl): Roster {
  const checked = parseInput(purchaseField, purchase, { what: 'purchase' });
  const refusal = whyNotBuy(contentOf(game), roster, checked);
  if (refusal) throw refusalError(refusal);
  return afterPurchase(contentOf(game), roster, checked);
}

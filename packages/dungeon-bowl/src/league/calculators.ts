import { conform, matchName, parseInput, type Problem, problemsError, RuleError, unknownName } from '@houserules/core';
import { dungeonBowl } from '../game';
import { afterPurchase, purchaseField, whyNotBuy } from './purchases';
import { completeRoster, costsOf, listNamed, profileOf, ratingOf, type RosterCost } from './roster';
import { starterOf } from './starter';
import type { LeagueContent, Purchase, Roster, RosterInput, RosterPlayer, Stats } from './types';
import { problemsWith, rosterSchema } from './validate';

// Each of these takes a game's `content` last, for house rules that add or remove lists, skills or weapons.

/** A legal new team from a list, such as `Orc`. */
export function starterRoster(list: string, content: LeagueContent = dungeonBowl.content): Roster {
  const name = matchName(list, content.lists.keys());
  if (name) return starterOf(content, name);
  throw problemsError('badContent', 'roster', [
    { path: 'list', message: unknownName('team list', list, content.lists.keys()) },
  ]);
}

/** Fills in a roster's defaults without judging it, so that a builder can show a draft. Only a wrong shape throws. */
export function draftRoster(input: RosterInput, content: LeagueContent = dungeonBowl.content): Roster {
  return completeRoster(content, parseInput(rosterSchema, input, { what: 'roster' }));
}

/** Everything that is wrong with a roster, each with its path. Empty for a legal one. */
export function rosterProblems(input: RosterInput, content: LeagueContent = dungeonBowl.content): Problem[] {
  const { value, problems } = conform(rosterSchema, input);
  return value ? [...problems, ...problemsWith(content, completeRoster(content, value))] : problems;
}

export function rosterCost(input: RosterInput, content: LeagueContent = dungeonBowl.content): RosterCost {
  return costsOf(content, draftRoster(input, content));
}

/** BB-POST-9 */
export function teamRating(input: RosterInput, content: LeagueContent = dungeonBowl.content): number {
  return ratingOf(content, draftRoster(input, content));
}

/** A player's characteristics, and all his skills. */
export function playerProfile(
  roster: Roster,
  player: RosterPlayer,
  content: LeagueContent = dungeonBowl.content,
): Stats & { skills: string[] } {
  return profileOf(listNamed(content, roster.list), player);
}

/** The roster after a purchase. Throws a `RuleError` if the team cannot make it. */
export function buyFor(roster: Roster, purchase: Purchase, content: LeagueContent = dungeonBowl.content): Roster {
  const checked = parseInput(purchaseField, purchase, { what: 'purchase' });
  const refusal = whyNotBuy(content, roster, checked);
  if (refusal) throw new RuleError(refusal.code, refusal.message, refusal);
  return afterPurchase(content, roster, checked);
}

import { type Action, type Game, RuleError, seeded, type View } from '@houserules/core';
import { estimateOdds } from '@houserules/core/odds';
import { type Entry, type Preview, previewProgram, type RoboRally } from '@houserules/roborally';
import { percent } from '../../ui/words';

const SAMPLES = 100;

/** Where the cards so far lead, or why they cannot go together. */
export function previewOf(
  game: Game<RoboRally>,
  view: View<RoboRally>,
  seat: string,
  cards: Entry[],
): Preview | string {
  try {
    return previewProgram(game, view, seat, cards);
  } catch (error) {
    if (error instanceof RuleError) return error.message;
    throw error;
  }
}

/** How a whole program fares when the others' hands are imagined and played at random. */
export function oddsOf(game: Game<RoboRally>, view: View<RoboRally>, action: Action<RoboRally>): string | undefined {
  if (game.check(view, action)) return undefined;
  const chance = seeded(0);
  const fates = ['tagged', 'damaged', 'destroyed'];
  const outcomes = estimateOdds(
    game,
    view,
    action,
    (_, events) =>
      fates
        .filter((type) => events.some((event) => event.type === type && 'seat' in event && event.seat === action.seat))
        .join(),
    {
      chance,
      samples: SAMPLES,
      until: ({ type }) => type === 'turnStarted',
      policy: (seen, { seat, kind }) =>
        kind === 'program' ? game.randomAction(seen, seat, chance) : game.defaultAction(seen, seat),
    },
  );
  const [tags, hurt, lost] = fates.map((fate) => {
    const hits = outcomes.reduce((sum, { value, probability }) => sum + (value.includes(fate) ? probability : 0), 0);
    return percent(Math.round(hits * SAMPLES) / SAMPLES);
  });
  return `Checkpoint ${tags}, damage ${hurt}, destroyed ${lost}, in ${SAMPLES} trials against random programs.`;
}

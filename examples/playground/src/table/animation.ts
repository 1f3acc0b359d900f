import type { Animation } from '../board/use-animation';
import type { Match } from '../match/match';

/** The last move as a viewer may see it. `undefined` if nothing on the board moves. */
export function animationOf({ kit, game, frames }: Match, viewer: string | null, beat: number): Animation | undefined {
  const last = frames.at(-1);
  if (!last || beat === 0) return undefined;
  const view = game.view(last.state, viewer);
  const steps = game
    .viewEvents(last.events, viewer)
    .flatMap((event) => kit.motions(event, view).map((motion) => ({ motion, caption: game.describe(event) })));
  return steps.length > 0 ? { steps, beat } : undefined;
}

import { carOf, type ChariotsOfRubbish, dodgeChance, routeOf, trackOf } from '@houserules/chariots-of-rubbish';
import { type ReactNode, useMemo } from 'react';
import { type Target, toneOf, useOverlay } from '../../board/overlay';
import { useActions } from '../../decide/use-actions';
import { percent } from '../../ui/words';
import type { PanelProps } from '../kit';

/** Each Position in reach, with the chance of dodging a hazard at that speed. */
export function Drive({ game, view, decision, act }: PanelProps<ChariotsOfRubbish, 'move'>): ReactNode {
  const { car } = decision;
  const actions = useActions(game, view);
  const ends = useMemo(() => {
    const moves = actions.flatMap((move) => {
      if (move.type !== 'move') return [];
      const route = [carOf(view, car).at, ...routeOf(game, view, car, move)];
      const space = route.length <= move.distance ? 'finish' : route.at(-1);
      return { move, route, space, dodge: dodgeChance(game, view, car, move.distance) };
    });
    return moves.filter((end) => moves.find(({ space }) => space === end.space) === end);
  }, [game, view, car, actions]);

  function miss({ space = '' }: Target): void {
    const distance = routeOf(game, view, car, { distance: trackOf(view.fixed.course).spaces.size }).indexOf(space) + 1;
    if (distance > 0) act({ type: 'move', distance });
  }

  useOverlay({
    miss,
    spots: ends.map(({ move, route, space, dodge }) => ({
      target: { space },
      label: `Move ${move.distance} to ${space}: ${percent(dodge)} to dodge a hazard`,
      badge: String(move.distance),
      tone: move.distance === 0 ? 'safe' : toneOf(dodge.valueOf()),
      path: route.map((id) => ({ space: id })),
      choose: () => act(move),
    })),
  });

  return (
    <>
      <p className="muted">Click a Position. The further you go, the harder a hazard is to dodge.</p>
      <div className="faces">
        {ends.map(({ move, space, dodge }) => (
          <button key={space} aria-label={game.describe(move)} onClick={() => act(move)}>
            {move.distance}
            {move.sides?.length ? ' side' : ''} <small>{percent(dodge)}</small>
          </button>
        ))}
      </div>
    </>
  );
}

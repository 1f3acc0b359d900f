import type { Action } from '@houserules/core';
import { carOf, type Combat, targets } from '@houserules/formula-de';
import { type ReactNode, useMemo } from 'react';
import { toneOf, useOverlay } from '../../board/overlay';
import { LegalActions } from '../../decide/LegalActions';
import { percent } from '../../ui/words';
import type { PanelProps } from '../kit';

/** Clicking a car fires the first weapon that bears on it. The list has every shot, with its chance. */
export function Fire(props: PanelProps<Combat, 'fire' | 'returnFire'>): ReactNode {
  const { game, view, decision, act } = props;
  const shots = useMemo(() => targets(game, view, decision.car), [game, view, decision.car]);

  function noteOf(action: Action<Combat>): string | undefined {
    if (action.type !== 'fire') return undefined;
    const shot = shots.find(
      ({ by, weapons, target }) =>
        by === action.by && target === action.target && weapons.join() === action.weapons.join(),
    );
    const chance = action.aim ? shot?.aimed[action.aim] : shot?.chance;
    return shot && chance && `${percent(chance)} to hit for ${shot.damage}`;
  }

  useOverlay({
    focus: { space: carOf(view, decision.car).space },
    spots: shots
      .filter((shot) => shots.find(({ target }) => target === shot.target) === shot)
      .map(({ by, weapons, target, chance }) => ({
        target: { space: carOf(view, target).space },
        label: `${game.describe({ seat: decision.seat, type: 'fire', by, weapons, target })} ${percent(chance)} to hit.`,
        badge: percent(chance),
        tone: toneOf(chance.valueOf()),
        choose: () => act({ type: 'fire', by, weapons, target }),
      })),
  });
  const rest = decision.kind === 'fire' ? (decision.choices?.route.length ?? 0) : 0;
  return (
    <>
      <LegalActions {...props} note={noteOf} />
      {rest > 1 && (
        <button onClick={() => act({ type: 'holdFire', spaces: rest })}>Hold fire until the end of the move</button>
      )}
    </>
  );
}

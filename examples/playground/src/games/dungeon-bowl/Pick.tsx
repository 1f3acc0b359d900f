import type { DungeonBowl } from '@houserules/dungeon-bowl';
import { type ReactNode, useState } from 'react';
import { squareOf, type Target, useOverlay } from '../../board/overlay';
import { LegalActions } from '../../decide/LegalActions';
import { useActions } from '../../decide/use-actions';
import type { PanelProps } from '../kit';
import { aimOf, byAim, keyOf } from './aims';

/** Any question whose answer is a square or a player. */
export function Pick(props: PanelProps<DungeonBowl, 'chooseSquare' | 'choosePlayer' | 'place'>): ReactNode {
  const { game, view, decision, act } = props;
  const [chosen, setChosen] = useState<string>();
  const aims = byAim(view, useActions(game, view));

  function miss(target: Target): void {
    const at = squareOf(target);
    if (decision.kind === 'choosePlayer' && target.piece) act({ type: 'pickPlayer', player: target.piece });
    else if (at) act({ type: decision.kind === 'place' ? 'place' : 'pickSquare', at });
  }

  useOverlay({
    miss,
    spots: aims.map(([target, actions]) => ({
      target,
      label: actions.map(game.describe).join(' '),
      tone: keyOf(target) === chosen ? 'chosen' : 'pick',
      choose: () => (actions[0] && actions.length === 1 ? act(actions[0]) : setChosen(keyOf(target))),
    })),
  });
  return (
    <LegalActions
      {...props}
      only={(action) => aims.length <= 4 || [chosen, undefined].includes(keyOf(aimOf(view, action)))}
    />
  );
}

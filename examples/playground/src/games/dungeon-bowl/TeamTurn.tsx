import { type DungeonBowl, playerOf } from '@houserules/dungeon-bowl';
import { type ReactNode, useState } from 'react';
import { useOverlay } from '../../board/overlay';
import { LegalActions } from '../../decide/LegalActions';
import { useActions } from '../../decide/use-actions';
import type { PanelProps } from '../kit';
import { playerTarget } from './aims';
import { PlayerCard } from './PlayerCard';

/** Click a player to see what he can do, and again for the first of those: a Move, or a teleport in. */
export function TeamTurn(props: PanelProps<DungeonBowl, 'turn'>): ReactNode {
  const { game, view, act } = props;
  const [chosen, setChosen] = useState<string>();
  const actions = useActions(game, view);
  useOverlay({
    spots: view.table.players.flatMap(({ id, entry }) => {
      const first = actions.find((action) => 'player' in action && action.player === id);
      if (!first) return [];
      return {
        target: playerTarget(view, id),
        label: id === chosen ? game.describe(first) : `${id}, ${entry.position}`,
        tone: id === chosen ? 'chosen' : 'pick',
        choose: () => (id === chosen ? act(first) : setChosen(id)),
      };
    }),
    miss: ({ piece }) =>
      piece && piece !== 'ball' ? act({ type: 'declare', player: piece, action: 'move' }) : setChosen(undefined),
  });
  return (
    <>
      {chosen ? (
        <PlayerCard player={playerOf(view, chosen)} />
      ) : (
        <p className="muted">Click a player, and again to move him.</p>
      )}
      <LegalActions {...props} only={(action) => !('player' in action) || action.player === chosen} />
    </>
  );
}

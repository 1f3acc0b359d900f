import { type Action, must } from '@houserules/core';
import { directionTo, type Square, step } from '@houserules/core/board';
import { type DungeonBowl, playerOf, reachable } from '@houserules/dungeon-bowl';
import { type ReactNode, useMemo, useState } from 'react';
import { type Spot, squareOf, squareTarget, type Target, toneOf, useOverlay } from '../../board/overlay';
import { Choice } from '../../decide/Choice';
import { LegalActions } from '../../decide/LegalActions';
import { useActions } from '../../decide/use-actions';
import { titleOf, percent } from '../../ui/words';
import type { PanelProps } from '../kit';
import { aimOf, byAim, keyOf, playerTarget } from './aims';
import { PlayerCard } from './PlayerCard';
import { riskOf, routeLabel } from './risks';

/** A kind of action with more targets than this, such as a pass, gets the board to itself. */
const FEW = 8;

/** Straight at a square, legal or not, so that the game can say what is in the way. */
function lineTo(from: Square, to: Square): Square[] {
  const direction = directionTo(from, { x: from.x + Math.sign(to.x - from.x), y: from.y + Math.sign(to.y - from.y) });
  return direction ? [step(from, direction), ...lineTo(step(from, direction), to)] : [];
}

/** One player's action: every square in reach with its odds, and whatever he can block, open or throw to. */
export function Act(props: PanelProps<DungeonBowl, 'action'>): ReactNode {
  const { game, view, decision, act } = props;
  const player = playerOf(view, decision.player);
  const [mode, setMode] = useState('move');
  const [chosen, setChosen] = useState<string>();
  const aimed = useActions(game, view).filter((action) => aimOf(view, action));
  const routes = useMemo(() => {
    const legal = ({ path }: { path: Square[] }): boolean =>
      !game.check(view, { seat: decision.seat, type: 'move', path });
    return player.at ? reachable(game, view, player.id).filter(legal) : [];
  }, [game, view, decision.seat, player]);

  const types = [...new Set(aimed.map(({ type }) => type))];
  const modes: string[] = types.filter((type) => aimed.filter((action) => action.type === type).length > FEW);
  const inMode = ({ type }: Action<DungeonBowl>): boolean => (modes.includes(type) ? type : 'move') === mode;
  const riskNote = (action: Action<DungeonBowl>): string | undefined =>
    aimOf(view, action) && riskOf(game, view, player.id, action);

  const others = byAim(view, aimed.filter(inMode)).map(([target, actions]): Spot => {
    const again = keyOf(target) === chosen;
    return {
      target,
      label: actions.map(game.describe).join(' '),
      tone: again ? 'chosen' : 'pick',
      choose: () => (again ? act(must(actions[0])) : setChosen(keyOf(target))),
    };
  });
  const moves = (mode === 'move' ? routes : []).map((route): Spot => ({
    target: squareTarget(route.to),
    label: routeLabel(route),
    badge: route.chance.equals(1) ? undefined : percent(route.chance),
    tone: toneOf(route.chance.valueOf()),
    path: [playerTarget(view, player.id), ...route.path.map(squareTarget)],
    choose: () => act({ type: 'move', path: route.path }),
  }));
  const isMove = (key: string | undefined): boolean => moves.some(({ target }) => keyOf(target) === key);

  function miss(target: Target): void {
    const to = squareOf(target);
    if (to && mode === 'pass') act({ type: 'pass', to });
    else if (to && player.at) act({ type: 'move', path: lineTo(player.at, to) });
    else if (target.piece && target.piece !== player.id) act({ type: 'block', target: target.piece });
  }

  const spots = [...moves, ...others.filter(({ target }) => !isMove(keyOf(target)))];
  useOverlay({ spots, miss, focus: { piece: player.id } });

  const { movement = 0, goForIts = 0 } = decision.choices ?? {};
  const listed = (action: Action<DungeonBowl>): boolean => {
    const key = keyOf(aimOf(view, action));
    if (key === undefined) return action.type !== 'move';
    return inMode(action) && (mode === 'move' || key === chosen);
  };
  return (
    <>
      <PlayerCard player={player} />
      {routes.length > 0 && (
        <p className="muted">
          {movement} to move, and {goForIts} to go for. A risky square shows the chance of getting there.
        </p>
      )}
      {modes.map((type) => (
        <Choice
          key={type}
          tone={mode === type ? 'chosen' : 'pick'}
          onClick={() => setMode(mode === type ? 'move' : type)}
        >
          {mode === type ? 'Back to moving' : `${titleOf(type)}…`}
        </Choice>
      ))}
      <LegalActions {...props} only={listed} note={riskNote} />
    </>
  );
}

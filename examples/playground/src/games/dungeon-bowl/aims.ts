import type { Action, View } from '@houserules/core';
import type { Square } from '@houserules/core/board';
import type { DungeonBowl } from '@houserules/dungeon-bowl';
import { squareTarget, type Target } from '../../board/overlay';

/** A player's square, or his piece if he is in the dugout. */
export function playerTarget({ table }: View<DungeonBowl>, id: string): Target {
  const at = table.players.find((player) => player.id === id)?.at;
  return at ? squareTarget(at) : { piece: id };
}

/** What an action is aimed at, whichever skill or house rule it comes from. */
export function aimOf(view: View<DungeonBowl>, action: Action<DungeonBowl>): Target | undefined {
  const { at, to, target, player } = action as Partial<Record<'at' | 'to' | 'target' | 'player', Square | string>>;
  const aim = at ?? to ?? target ?? player;
  return typeof aim === 'string' ? playerTarget(view, aim) : aim && squareTarget(aim);
}

export function keyOf(target: Target | undefined): string | undefined {
  return target?.square ?? target?.piece;
}

/** One target for each thing that some of the actions are aimed at. */
export function byAim(view: View<DungeonBowl>, actions: Action<DungeonBowl>[]): [Target, Action<DungeonBowl>[]][] {
  const groups = new Map<string | undefined, [Target, Action<DungeonBowl>[]]>();
  for (const action of actions) {
    const aim = aimOf(view, action);
    if (aim) groups.set(keyOf(aim), [aim, [...(groups.get(keyOf(aim))?.[1] ?? []), action]]);
  }
  return [...groups.values()];
}

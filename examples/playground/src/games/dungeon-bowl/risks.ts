import { type Action, type Game, type GameEvent, seeded, type View } from '@houserules/core';
import { describeSquare } from '@houserules/core/board';
import { odds } from '@houserules/core/odds';
import { blockPreview, type DungeonBowl, type Route } from '@houserules/dungeon-bowl';
import { titleOf, percent, phrases } from '../../ui/words';

export function routeLabel({ to, path, chance, rolls, counters }: Route): string {
  const tests = rolls.map(({ kind }) => titleOf(kind).toLowerCase());
  return phrases(
    `Move ${path.length} to ${describeSquare(to)}: ${percent(chance)}`,
    ...tests,
    counters.length > 0 && 'may be a trap',
  );
}

/** The block dice, or the chance of an action's first roll. It is worked out on an imagined state. */
export function riskOf(
  game: Game<DungeonBowl>,
  view: View<DungeonBowl>,
  player: string,
  action: Action<DungeonBowl>,
): string | undefined {
  if (action.type === 'block' && action.weapon === undefined) {
    const { attack, defence, dice, chooser } = blockPreview(game, view, player, action.target);
    return `ST ${attack} v ${defence}: ${dice === 1 ? '1 die' : `${dice} dice, ${chooser} picks`}`;
  }
  // What a chest holds is imagined, so its rolls would mislead.
  if (action.type === 'openChest') return undefined;
  const until = ({ type }: GameEvent<DungeonBowl>): boolean => type === 'rolled';
  const passed = (_: unknown, events: GameEvent<DungeonBowl>[]): string => {
    const first = events.find(until);
    return first?.type === 'rolled' && first.success ? first.roll : '';
  };
  const success = odds(game, game.imagine(view, seeded(0)), action, passed, { until }).find(({ value }) => value);
  return success && `${titleOf(success.value)} roll: ${percent(success.probability)} before re-rolls`;
}

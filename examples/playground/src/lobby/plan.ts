import {
  type AnyTypes,
  type Chance,
  choosePlugins,
  type Data,
  must,
  type PluginChoice,
  type SetupOptions,
} from '@houserules/core';
import { setupWithRolls } from '@houserules/core/odds';
import { startRecording } from '@houserules/core/save';
import { KITS } from '../games';
import type { AnyKit } from '../games/kit';
import { gameOf, type Match } from '../match/match';
import { type Need, needOf } from '../table/need';

export interface SeatPlan {
  name: string;
  bot: boolean;
}

/** The lobby's form. */
export interface Plan {
  kit: AnyKit;
  seats: readonly SeatPlan[];
  houseRules: readonly string[];
  /** By house rule, the settings that have been changed. */
  settings: Readonly<Record<string, Data>>;
  /** For each of the kit's menus, the index of the chosen value. */
  picks: Readonly<Record<string, number>>;
  /** Empty for a random one. */
  seed: string;
  tableMode: boolean;
}

const NAMES = ['Ann', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus', 'Hal', 'Ida', 'Jo'];

export function withBot(seats: readonly SeatPlan[]): SeatPlan[] {
  const name = NAMES.find((free) => seats.every((seat) => seat.name !== free)) ?? `Seat ${seats.length + 1}`;
  return [...seats, { name, bot: true }];
}

export function firstPlan(): Plan {
  const seats = withBot([{ name: 'Ann', bot: false }]);
  return { kit: must(KITS[0]), seats, houseRules: [], settings: {}, picks: {}, seed: '', tableMode: false };
}

export function withKit(plan: Plan, kit: AnyKit): Plan {
  let seats = plan.seats.slice(0, kit.game.seats.max);
  while (seats.length < kit.game.seats.min) seats = withBot(seats);
  return { ...plan, kit, seats, houseRules: [], settings: {}, picks: {} };
}

/** The chosen house rules and those that they need, with their settings. */
export function houseRulesOf({ kit, houseRules, settings }: Plan): PluginChoice[] {
  return choosePlugins(kit.houseRules, houseRules).map(({ id }) => ({ id, settings: settings[id] }));
}

function optionsOf({ kit, seats, picks, seed }: Plan): SetupOptions<AnyTypes> {
  const options = kit.menus
    .map(({ option, values }) => [option, values[picks[option] ?? 0]?.[1]] as const)
    .filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries(options), seats: seats.map(({ name }) => name.trim()), seed };
}

export function startMatch(plan: Plan, chance?: Chance): Match {
  const { kit, seats, tableMode } = plan;
  const game = gameOf(kit, houseRulesOf(plan));
  const { recorder, events } = startRecording(game, optionsOf(plan), { chance });
  const bots = seats.filter(({ bot }) => bot).map(({ name }) => name.trim());
  return { kit, game, record: recorder.record(), frames: [{ state: recorder.state, events }], bots, tableMode };
}

/** The next die or card that the setup needs from a real table. */
export function setupNeeds(plan: Plan, rolls: readonly unknown[]): Need | undefined {
  const game = gameOf(plan.kit, houseRulesOf(plan));
  return needOf(game, setupWithRolls(game, optionsOf(plan), rolls), null);
}

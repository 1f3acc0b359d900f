import { type Chance, must, type Question, RuleError, scripted } from '@houserules/core';
import { startRecording } from '@houserules/core/save';
import { KITS } from '../games';
import type { AnyKit } from '../games/kit';
import { gameOf, type Match } from '../match/match';

export interface SeatPlan {
  name: string;
  bot: boolean;
}

/** The lobby's form. */
export interface Plan {
  kit: AnyKit;
  seats: readonly SeatPlan[];
  houseRules: readonly string[];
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
  return { kit: must(KITS[0]), seats, houseRules: [], picks: {}, seed: '', tableMode: false };
}

export function withKit(plan: Plan, kit: AnyKit): Plan {
  let seats = plan.seats.slice(0, kit.game.seats.max);
  while (seats.length < kit.game.seats.min) seats = withBot(seats);
  return { ...plan, kit, seats, houseRules: [], picks: {} };
}

export function startMatch({ kit, seats, houseRules, picks, seed, tableMode }: Plan, chance?: Chance): Match {
  const game = gameOf(kit, houseRules);
  const options = kit.menus
    .map(({ option, values }) => [option, values[picks[option] ?? 0]?.[1]] as const)
    .filter(([, value]) => value !== undefined);
  const setup = { ...Object.fromEntries(options), seats: seats.map(({ name }) => name.trim()), seed };
  const { recorder, events } = startRecording(game, setup, { chance });
  const bots = seats.filter(({ bot }) => bot).map(({ name }) => name.trim());
  return { kit, game, record: recorder.record(), frames: [{ state: recorder.state, events }], bots, tableMode };
}

/** The next die or card that the setup needs from a real table. */
export function setupNeeds(plan: Plan, rolls: readonly unknown[]): Question | undefined {
  try {
    startMatch(plan, scripted(rolls));
    return undefined;
  } catch (error) {
    if (error instanceof RuleError && error.code === 'outOfRolls') return error.details.question as Question;
    throw error;
  }
}

import type { Sentences } from '@houserules/core';
import { counted, inWords, listed, signed } from '@houserules/core/words';
import type { TrickPlay } from './actions';
import { describeOrder, describeOrders, describePlay, describeTraps } from './phrases';
import type { CarId, Order, PersonId, Skill, SpaceId } from './state';
import type { ChariotsBase, Landing, Placing } from './types';

/** A d10, or the one that counts of two. */
export interface D10 {
  dice: number[];
  kept: number;
}

export interface ChariotsEvents {
  courseShown: { course: string; zones: number; laps: number };
  /** Other teams get it without `traps`. */
  trapsPlanned: { seat: string; traps?: { hazard: string; at: SpaceId }[] };
  introduced: { seat: string; car: CarId; driver: PersonId };
  roundStarted: { round: number };
  turnStarted: { cars: CarId[] };

  planned: { seat: string; orders: Order[]; revised: boolean };
  announced: { order: Order };
  orderLost: { order: Order };
  orderLocked: { order: Order };
  /** An order's own dice have been rolled. */
  resolved: { act: string; success: boolean };
  trickPlayed: { seat: string; play: TrickPlay };

  /** `dice` is empty when the roll was forced. */
  checkRolled: D10 & { car: CarId; total: number };
  checkFailed: { car: CarId };
  skillRolled: { person: PersonId; skill: Skill; roll: number; needs: number; success: boolean };
  shotRolled: { car: CarId; target: CarId; weapon: string; roll: number; total: number };
  reversed: { car: CarId; backward: boolean };
  rammed: { car: CarId; target: CarId; dice: number[] };
  /** `at` is where the grappler and all joined to it now are. */
  joined: { car: CarId; target: CarId; at: SpaceId };
  parted: { car: CarId; target: CarId };
  /** `target` is a car, or for spikes the boarder, with their `roll`. `lowered` is for the plow. */
  extraUsed: { car: CarId; extra: string; target?: string; roll?: number; success?: boolean; lowered?: boolean };

  jumped: { person: PersonId; target: CarId; roll: number; landing: Landing };
  embarked: { person: PersonId; car: CarId };
  stranded: { person: PersonId; at: SpaceId };
  friendlyFire: { person: PersonId; victim: PersonId };
  killed: { person: PersonId };
  teamOut: { seat: string };
  controlPassed: { car: CarId; seat: string };
  driverChanged: { car: CarId; driver: PersonId | null };

  moveRolled: D10 & { car: CarId; total: number };
  bogRolled: { car: CarId; roll: number; stuck: boolean };
  stayed: { car: CarId; cause: 'skip' | 'driverless' | 'disabled' | 'terrain' | 'joined' };
  setOff: { cars: CarId[]; distance: number; backward: boolean };
  blockRolled: { car: CarId; blocker: CarId; held: boolean };
  moved: { car: CarId; from: SpaceId; to: SpaceId };
  halted: { cars: CarId[]; cause: 'start' | 'impassable' | 'disabled' };
  terrainChanged: { sector: string; terrain: string };
  /** `now`: it ends the move under way, and not the next. */
  skipped: { car: CarId; now: boolean };
  hazardPlaced: { hazard: string; at: SpaceId; owner: string | null };
  hazardRevealed: { hazard: string; at: SpaceId; owner: string | null };
  hazardMet: { car: CarId; hazard: string; at: SpaceId; dodged: boolean };
  hazardGone: { hazard: string; at: SpaceId };
  boosted: { car: CarId; by: number };
  hindered: { car: CarId };

  /** `margin` is above 0 when the victim is the higher side. */
  rektRolled: { car: CarId; damage: number; by: string | null; dice: number[]; margin: number; roll: number };
  rekt: { car: CarId; result: number; row: string; name: string };
  faultAdded: { car: CarId; fault: string; rounds?: number };
  faultCleared: { car: CarId; fault: string };
  partLost: { car: CarId; part: string };
  stunned: { car: CarId };

  ruled: { order: Order; allowed: boolean; modifier: number; reason?: string };
  /** It has one of an `effect`, a GET REKT `result`, or the `damage` for a roll. */
  gmApplied: { car: CarId; effect?: string; result?: number; damage?: number };

  crossed: { car: CarId; past: number };
  finished: Placing;
}

function rolled({ dice, kept }: D10): string {
  return dice.length > 1 ? `${kept} (of ${listed(dice.map(String))})` : String(kept);
}

const LANDINGS: Record<Landing, string> = {
  aboard: 'makes it',
  tripped: 'makes it, but trips',
  hanging: 'clings to the side',
  nextVehicle: 'misses, and grabs at the next car',
  fall: 'falls',
  wheels: 'goes under the wheels',
  home: 'bounces back',
};

const STAYS = {
  skip: 'skips its Movement Phase',
  driverless: 'has no driver',
  disabled: 'cannot move',
  terrain: 'gets nowhere on this ground',
  joined: 'is held by a car that has moved already',
};

const HALTS = { start: 'at the start line', impassable: 'before impassable ground', disabled: 'with a breakdown' };

function useOfExtra({ extra, target, roll, success, lowered }: ChariotsEvents['extraUsed']): string {
  const phrases = new Map([
    ['hubcapSpikes', 'grinds its hubcap spikes in'],
    ['magnets', 'switches its magnets on'],
    ['spikes', `rolls ${roll} for its spikes, which ${success ? 'catch' : 'miss'} ${target}`],
    ['jaws', `bites into ${target}`],
    ['plow', `${lowered ? 'lowers' : 'raises'} its plow`],
    ['plating', 'sheds its plating'],
    ['wings', 'loses its wings instead'],
  ]);
  return phrases.get(extra) ?? `uses its ${inWords(extra)}`;
}

export const sentences: Sentences<ChariotsBase> = {
  courseShown: (e) => `The course is ${e.course}: ${e.zones} Zones, ${counted(e.laps, 'lap')}.`,
  trapsPlanned: (e) => `${e.seat} ${e.traps ? `plans ${describeTraps(e.traps)}` : 'has a word with the GM'}.`,
  introduced: (e) => `For ${e.seat}: ${e.car}, driven by ${e.driver}!`,
  roundStarted: (e) => `Round ${e.round} begins.`,
  turnStarted: (e) => `It is the turn of ${listed(e.cars)}.`,
  planned: (e) => `${e.seat} ${e.revised ? 'now plans' : 'plans'} ${describeOrders(e.orders)}.`,
  announced: (e) => `${describeOrder(e.order)}.`,
  orderLost: (e) => `${describeOrder(e.order)} is lost.`,
  orderLocked: (e) => `${describeOrder(e.order)} is locked in.`,
  resolved: (e) => `The ${inWords(e.act)} ${e.success ? 'succeeds' : 'fails'}.`,
  trickPlayed: (e) => `${e.seat} plays ${describePlay(e.play)}.`,
  checkRolled: (e) => `${e.car} rolls ${rolled(e)} on a CO check, for ${e.total}.`,
  checkFailed: (e) => `${e.car} cannot steer, and fails its CO check.`,
  skillRolled: (e) =>
    `${e.person} rolls ${e.roll} against ${inWords(e.skill).toUpperCase()} ${e.needs}, and ${e.success ? 'passes' : 'fails'}.`,
  shotRolled: (e) => `${e.car} rolls ${e.roll} with its ${inWords(e.weapon)} at ${e.target}, for ${e.total}.`,
  reversed: (e) => `${e.car} now faces ${e.backward ? 'backward' : 'forward'}.`,
  rammed: (e) => `${e.car} slams into ${e.target} for D ${e.dice.join(' + ') || 0}.`,
  joined: (e) => `${e.car} is joined to ${e.target} at ${e.at}.`,
  parted: (e) => `${e.car} comes free of ${e.target}.`,
  extraUsed: (e) => `${e.car} ${useOfExtra(e)}.`,
  jumped: (e) => `${e.person} jumps for ${e.target}, rolls ${e.roll}, and ${LANDINGS[e.landing]}.`,
  embarked: (e) => `${e.person} is aboard ${e.car}.`,
  stranded: (e) => `${e.person} is stranded at ${e.at}.`,
  friendlyFire: (e) => `${e.person} hits a teammate, ${e.victim}.`,
  killed: (e) => `${e.person} dies.`,
  teamOut: (e) => `${e.seat} has nobody left, and is out.`,
  controlPassed: (e) => `${e.seat} now controls ${e.car}.`,
  driverChanged: (e) => `${e.driver ?? 'Nobody'} is at the wheel of ${e.car}.`,
  moveRolled: (e) => `${e.car} rolls ${rolled(e)} to move, for a total of ${e.total}.`,
  bogRolled: (e) => `${e.car} rolls ${e.roll} for the ground, and ${e.stuck ? 'is stuck' : 'finds grip'}.`,
  stayed: (e) => `${e.car} ${STAYS[e.cause]}.`,
  setOff: (e) => `The move of ${listed(e.cars)} is ${e.distance}${e.backward ? ', backward' : ''}.`,
  blockRolled: (e) => `${e.car} ${e.held ? 'is held behind' : 'gets by'} ${e.blocker}.`,
  moved: (e) => `${e.car} reaches ${e.to}.`,
  halted: (e) => `The move of ${listed(e.cars)} ends ${HALTS[e.cause]}.`,
  terrainChanged: (e) => `Sector ${e.sector} is now ${e.terrain}.`,
  skipped: (e) => `${e.car} ${e.now ? 'skids to a stop' : 'will skip its next Movement Phase'}.`,
  hazardPlaced: (e) => `${e.owner ?? 'The GM'} puts ${e.hazard} at ${e.at}.`,
  hazardRevealed: (e) =>
    `${e.owner === null ? 'A hazard shows' : `${e.owner} springs a trap`}: ${e.hazard} at ${e.at}.`,
  hazardMet: (e) => `${e.car} ${e.dodged ? 'dodges' : 'hits'} the ${e.hazard} at ${e.at}.`,
  hazardGone: (e) => `The ${e.hazard} at ${e.at} is gone.`,
  boosted: (e) => `${e.car} gets ${signed(e.by)} to move this round.`,
  hindered: (e) => `${e.car} has Disadvantage on its next movement roll.`,
  rektRolled: (e) =>
    `${e.car} GETS REKT with D ${e.damage}: the Margin is ${Math.abs(e.margin)}${e.margin === 0 ? '' : ` to ${e.margin > 0 ? e.car : (e.by ?? 'the GM')}`}, and the d100 is ${e.roll}.`,
  rekt: (e) => `${e.car} takes result ${e.result}: ${e.name}.`,
  faultAdded: (e) => `${e.car} has a fault: ${inWords(e.fault)}${e.rounds ? `, with ${e.rounds} rounds to run` : ''}.`,
  faultCleared: (e) => `${e.car} is rid of a fault: ${inWords(e.fault)}.`,
  partLost: (e) => `${e.car} loses its ${inWords(e.part)}.`,
  stunned: (e) => `Nobody aboard ${e.car} acts this round.`,
  ruled: (e) =>
    `The GM ${e.allowed ? `allows, at ${signed(e.modifier)},` : 'refuses'} ${describeOrder(e.order)}${e.reason ? `: ${e.reason}` : ''}.`,
  gmApplied: (e) =>
    `The GM applies ${e.effect ? inWords(e.effect) : e.result ? `result ${e.result}` : `D ${e.damage}`} to ${e.car}.`,
  crossed: (e) => `${e.car} crosses the line with ${e.past} to spare.`,
  finished: (e) => `${e.car} takes place ${e.place} for ${listed(e.teams)}.`,
};

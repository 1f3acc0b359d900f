import type { Sentences } from '@houserules/core';
import { inWords, listed, signed } from '@houserules/core/words';
import type { TrickPlay } from './actions';
import type { D10 } from './events';
import type { Order } from './state';
import type { ChariotsBase, Landing } from './types';

function details(ids: (string | undefined)[], target: string | undefined): string {
  const named = ids.flatMap((id) => (id ? ` (${inWords(id)})` : []));
  return `${named.join('')}${target ? ` on ${target}` : ''}`;
}

/** An order as a phrase, such as "Ox racer 1: ram on Dart". */
export function describeOrder({ by, act, car, person, fault, weapon, effect, text }: Order): string {
  return `${by}: ${inWords(act)}${text ? ` “${text}”` : ''}${details([fault, weapon, effect], person ?? car)}`;
}

export function describeOrders(orders: readonly Order[]): string {
  return orders.map(describeOrder).join('; ') || 'nothing';
}

export function describePlay({ trick, car, target, weapon, extra }: TrickPlay): string {
  return `${inWords(trick)}${details([weapon, extra], target)} for ${car}`;
}

export function describeTraps(traps: readonly { hazard: string; at: string }[]): string {
  return listed(
    traps.map(({ hazard, at }) => `${hazard} at ${at}`),
    'no traps',
  );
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

export const sentences: Sentences<ChariotsBase> = {
  courseShown: (e) => `The course is ${e.course}: ${e.zones} Zones, ${e.laps} ${e.laps > 1 ? 'laps' : 'lap'}.`,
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
    `${e.person} rolls ${e.roll} against ${inWords(e.skill).toUpperCase()} ${e.needs}, and ${e.passed ? 'passes' : 'fails'}.`,
  shotRolled: (e) => `${e.car} rolls ${e.roll} with its ${inWords(e.weapon)} at ${e.target}, for ${e.total}.`,
  reversed: (e) => `${e.car} now faces ${e.backward ? 'backward' : 'forward'}.`,
  rammed: (e) => `${e.car} slams into ${e.target} for D ${e.dice.join(' + ') || 0}.`,
  joined: (e) => `${e.car} is joined to ${e.target} at ${e.at}.`,
  parted: (e) => `${e.car} comes free of ${e.target}.`,
  extraUsed: (e) => `${e.car} ${e.what}.`,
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
  stayed: (e) => `${e.car} ${STAYS[e.why]}.`,
  setOff: (e) => `The move of ${listed(e.cars)} is ${e.distance}${e.backward ? ', backward' : ''}.`,
  blockRolled: (e) => `${e.car} ${e.held ? 'is held behind' : 'gets by'} ${e.blocker}.`,
  moved: (e) => `${e.car} reaches ${e.to}.`,
  halted: (e) => `The move of ${listed(e.cars)} ends ${HALTS[e.why]}.`,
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
  gmApplied: (e) => `The GM applies ${e.what} to ${e.car}.`,
  crossed: (e) => `${e.car} crosses the line with ${e.past} to spare.`,
  placed: (e) => `${e.car} takes place ${e.place} for ${listed(e.teams)}.`,
};

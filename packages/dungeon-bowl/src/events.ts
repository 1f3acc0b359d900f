import type { Sentences } from '@houserules/core';
import { describeSquare, type Direction, type Square } from '@houserules/core/board';
import { inWords, signed } from '@houserules/core/words';
import type { Purchase, Stat } from './league/types';
import type { ActionKind, Modifier, PlayerId, Status, TrapKind } from './state';
import type { BlockFace, BowlBase, Furniture, InjuryResult } from './types';

export interface BlockDice {
  /** Each side's ST, assists included. */
  attack: number;
  defence: number;
  assists: { attack: PlayerId[]; defence: PlayerId[] };
  dice: number;
  /** Whose coach picks the die. */
  chooser: 'attacker' | 'defender';
}

/** A lasting change to a player. */
export type Development = { change: Stat; amount: number } | { change: 'skill'; skill: string } | { change: 'niggle' };

export interface BowlEvents {
  tossWon: { seat: string };
  layoutChosen: { name: string };
  /** Only its owner is told which `trap` it is. */
  placed: { seat: string; item: Furniture; at: Square; trap?: TrapKind };
  joined: { seat: string; player: PlayerId; position: string; price: number };
  buyRate: { gate: number };
  handicap: { seat: string; name: string };
  /** A handicap result singles out a player. */
  handicapped: { player: PlayerId; name: string; option?: string };
  turnStarted: { seat: string; turn: number };
  declared: { player: PlayerId; action: ActionKind };
  turnover: { seat: string };
  /** `who` is a player or a seat. A roll that cannot fail has no `target` and no `success`. */
  rolled: {
    roll: string;
    who: string;
    dice: readonly number[];
    target?: number;
    modifiers?: readonly Modifier[];
    success?: boolean;
  };
  rerolled: { player: PlayerId; source: string };
  skillUsed: { player: PlayerId; skill: string };
  /** `cause` is `step`, `push`, `followUp`, `teleport`, `setUp`, `climb` or a skill's own. From the dugout, `from` is `null`. */
  moved: { player: PlayerId; from: Square | null; to: Square; cause: string };
  /** His posture or his dugout box has changed. */
  statusChanged: { player: PlayerId; status: Status };
  blocked: { player: PlayerId; targets: readonly PlayerId[] } & BlockDice;
  blockResult: { player: PlayerId; face: BlockFace };
  knockedDown: { player: PlayerId; cause: string };
  injured: { player: PlayerId; result: InjuryResult };
  fouled: { player: PlayerId; target: PlayerId };
  /** `what` is `ball`, `bomb` or a player's id. */
  thrown: { player: PlayerId; what: string; to: Square; wall?: Direction };
  handedOff: { player: PlayerId; to: PlayerId };
  fumbled: { player: PlayerId };
  /** `what`, as in `thrown`, passes through these squares. */
  flew: { what: string; from: Square; path: Square[] };
  ballTaken: { player: PlayerId };
  ballDropped: { player: PlayerId; at: Square };
  ballRests: { at: Square };
  chestOpened: { player: PlayerId; at: Square; number: number; ball: boolean };
  exploded: { what: string; at: Square };
  doorWorked: { player: PlayerId; at: Square; open: boolean };
  trapRevealed: { at: Square; trap: TrapKind };
  touchdown: { player: PlayerId; seat: string };
  matchEnded: { winner: string | null; reason: string };
  sppEarned: { player: PlayerId; spp: number; reason: string };
  developed: { player: PlayerId } & Development;
  /** In thousands. A payment is negative. */
  treasuryChanged: { seat: string; amount: number };
  fanFactor: { seat: string; fanFactor: number };
  bought: { seat: string; purchase: Purchase; price: number };
  rated: { seat: string; rating: number };
}

function describeRoll({ roll, who, dice, target, modifiers = [], success }: BowlEvents['rolled']): string {
  const changes = modifiers.map(({ source, amount }) => `, ${signed(amount)} ${inWords(source)}`).join('');
  const verdict = target === undefined ? '' : `, needing ${target}: ${success ? 'made' : 'missed'}`;
  return `${inWords(roll).replace(/^./, (letter) => letter.toUpperCase())} roll for ${who}: ${dice.join(' and ') || 'none'}${changes}${verdict}.`;
}

function named(what: string): string {
  return what === 'ball' || what === 'bomb' ? `the ${what}` : what;
}

/** Such as `+1 MA`. */
export function nameChange(stat: Stat, amount: number): string {
  return `${signed(amount)} ${stat.toUpperCase()}`;
}

function describeDevelopment(development: Development): string {
  if (development.change === 'niggle') return 'a niggling injury';
  return development.change === 'skill' ? development.skill : nameChange(development.change, development.amount);
}

export function describePurchase(purchase: Purchase): string {
  if (purchase.item === 'fire') return `fires number ${purchase.player}`;
  if (purchase.item === 'weapon') return `buys a ${purchase.weapon} for number ${purchase.player}`;
  return `buys one ${purchase.item === 'player' ? purchase.position : inWords(purchase.item)}`;
}

export const sentences: Sentences<BowlBase> = {
  tossWon: ({ seat }) => `${seat} wins the toss, and is the offense.`,
  layoutChosen: ({ name }) => `The dungeon is ${name}.`,
  placed: ({ seat, item, at, trap }) => `${seat} places a ${inWords(trap ?? item)} at ${describeSquare(at)}.`,
  joined: ({ seat, player, position, price }) => `${player}, a ${position}, joins ${seat} for ${price}k.`,
  buyRate: ({ gate }) => `The Cabal-vision buy rate is ${gate},000.`,
  handicap: ({ seat, name }) => `${seat} gets the handicap result "${name}".`,
  handicapped: ({ player, name, option }) => `"${name}" falls to ${player}${option ? `: ${option}` : ''}.`,
  turnStarted: ({ seat, turn }) => `${seat} begins turn ${turn}.`,
  declared: ({ player, action }) => `${player} takes a ${inWords(action)} action.`,
  turnover: ({ seat }) => `Turnover for ${seat}.`,
  rolled: describeRoll,
  rerolled: ({ player, source }) => `${player} uses a ${source} re-roll.`,
  skillUsed: ({ player, skill }) => `${skill} takes effect for ${player}.`,
  moved: ({ player, to, cause }) =>
    `${player} goes to ${describeSquare(to)}${cause === 'step' ? '' : ` (${inWords(cause)})`}.`,
  statusChanged: ({ player, status }) => `${player} is now ${status === 'reserves' ? 'in Reserves' : inWords(status)}.`,
  blocked: ({ player, targets, attack, defence, dice, chooser }) =>
    `${player} blocks ${targets.join(' and ')} at ST ${attack} to ${defence}: ${dice > 1 ? `${dice} dice, ${chooser}'s pick` : 'one die'}.`,
  blockResult: ({ face }) => `The block's result is ${inWords(face)}.`,
  knockedDown: ({ player, cause }) => `${player} is knocked down (${cause}).`,
  injured: ({ player, result }) => `The injury to ${player}: ${inWords(result)}.`,
  fouled: ({ player, target }) => `${player} fouls ${target}.`,
  thrown: ({ player, what, to, wall }) =>
    `${player} throws ${named(what)} at ${wall ? `the ${wall} wall of ` : ''}${describeSquare(to)}.`,
  handedOff: ({ player, to }) => `${player} hands off to ${to}.`,
  fumbled: ({ player }) => `${player} fumbles.`,
  flew: ({ what, from, path }) =>
    `From ${describeSquare(from)}, ${named(what)} goes ${path.map(describeSquare).join(', ') || 'nowhere'}.`,
  ballTaken: ({ player }) => `${player} has the ball.`,
  ballDropped: ({ player, at }) => `${player} drops the ball at ${describeSquare(at)}.`,
  ballRests: ({ at }) => `The ball comes to rest at ${describeSquare(at)}.`,
  chestOpened: ({ player, at, number, ball }) =>
    `${player} opens the chest at ${describeSquare(at)} and rolls ${number}: ${ball ? 'the ball' : 'no ball'}.`,
  exploded: ({ what, at }) => `The ${what} at ${describeSquare(at)} explodes.`,
  doorWorked: ({ player, at, open }) => `${player} ${open ? 'opens' : 'closes'} the door at ${describeSquare(at)}.`,
  trapRevealed: ({ at, trap }) => `The counter at ${describeSquare(at)} is a ${inWords(trap)}.`,
  touchdown: ({ player, seat }) => `${player} scores a touchdown for ${seat}!`,
  matchEnded: ({ winner, reason }) =>
    `${winner === null ? 'The match is drawn' : `${winner} wins`} (${inWords(reason)}).`,
  sppEarned: ({ player, spp, reason }) => `${player} earns ${spp} SPP (${reason}).`,
  developed: (event) => `${event.player} gets ${describeDevelopment(event)}.`,
  treasuryChanged: ({ seat, amount }) => `${seat} ${amount < 0 ? 'pays' : 'receives'} ${Math.abs(amount)}k.`,
  fanFactor: ({ seat, fanFactor }) => `${seat} now has a fan factor of ${fanFactor}.`,
  bought: ({ seat, purchase, price }) => `${seat} ${describePurchase(purchase)}${price ? ` for ${price}k` : ''}.`,
  rated: ({ seat, rating }) => `${seat} now has a team rating of ${rating}.`,
};

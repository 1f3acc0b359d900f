import { must } from '@houserules/core';
import { type Direction, sameSquare, type Square, turn } from '@houserules/core/board';
import type { DeviceRule } from '../content/rules';
import { type Tile, tileAt } from '../course/tile';
import type { About } from '../events';
import type { Card, Device, Piece, Robot, Side, Table } from '../state';
import type { RallyReader } from '../types';

/** A step's context, where `C` is a card; or a reader, where a card may be hidden. */
export type Race<C> = Omit<RallyReader, 'table'> & { readonly table: Table<C> };

export type AnyPiece = Piece<Card | null>;
export type AnyRobot = Robot<Card | null>;

export const SIDES: readonly Side[] = ['front', 'right', 'back', 'left'];

/** A seat's robot, in a state, a view or a hook's context. */
export function robotOf<C>({ table }: { table: Table<C> }, seat: string): Robot<C> {
  for (const robot of table.robots) if (robot.seat === seat) return robot;
  return must<Robot<C>>(undefined, `a robot for the seat "${seat}"`);
}

export function deviceOf<C>({ table }: { table: Table<C> }, id: string): Device<C> | undefined {
  return table.devices.find((device) => device.id === id);
}

export function devicesOf<C>({ table }: { table: Table<C> }, kind: string): Device<C>[] {
  return table.devices.filter((device) => device.kind === kind);
}

/** The robot or device with this id, if it is on the board. */
export function pieceOf<C>(known: { table: Table<C> }, id: string): Piece<C> | undefined {
  for (const robot of known.table.robots) if (robot.id === id) return isRacing(robot) ? robot : undefined;
  return deviceOf(known, id);
}

export function isRobot<C>(piece: Piece<C>): piece is Robot<C> {
  return 'seat' in piece;
}

export function isRacing(robot: Robot<unknown>): boolean {
  return robot.status === 'racing';
}

/** On the board and powered up. */
export function isRunning(robot: Robot<unknown>): boolean {
  return isRacing(robot) && !robot.poweredDown;
}

/** On the board and not virtual. */
export function isReal(robot: Robot<unknown>): boolean {
  return isRacing(robot) && !robot.virtual;
}

/** On the board and not flying, so that floor elements act on it. */
export function isGrounded(robot: Robot<unknown>): boolean {
  return isRacing(robot) && !robot.flying;
}

export function deviceRule({ content }: RallyReader, { kind }: { kind: string }): DeviceRule {
  return must(content.devices.get(kind), `the device "${kind}"`);
}

/** Whether a piece takes up its square, and so pushes and is pushed. */
export function isSolid(known: RallyReader, piece: AnyPiece): boolean {
  return isRobot(piece) ? isGrounded(piece) && !piece.virtual : deviceRule(known, piece).body === 'solid';
}

/** Whether something fills a square, which then acts as a block of wall. */
export function isFilled({ value }: RallyReader, square: Square): boolean {
  for (const filled of value('filled')) if (sameSquare(filled, square)) return true;
  return false;
}

/** RR-DEV-5: the robots and devices that pits and crushers act on. What fills its square is a wall, and is safe. */
export function onFloor<C extends Card | null>(known: Race<C>): Piece<C>[] {
  const pieces: Piece<C>[] = known.table.robots.filter(isGrounded);
  for (const device of known.table.devices)
    if (deviceRule(known, device).body !== 'flying' && !isFilled(known, device)) pieces.push(device);
  return pieces;
}

/** The real robots on the floor of a square, and its solid devices. */
export function solidsAt<C extends Card | null>(known: Race<C>, square: Square): Piece<C>[] {
  const solids: Piece<C>[] = [];
  for (const robot of known.table.robots)
    if (robot.x === square.x && robot.y === square.y && isSolid(known, robot)) solids.push(robot);
  for (const device of known.table.devices)
    if (sameSquare(device, square) && isSolid(known, device)) solids.push(device);
  return solids;
}

export function tileUnder({ fixed }: Pick<RallyReader, 'fixed'>, square: Square): Tile | undefined {
  return tileAt(fixed.course, square);
}

export function about(known: RallyReader, piece: AnyPiece): About {
  return { piece: piece.id, name: isRobot(piece) ? piece.seat : deviceRule(known, piece).name };
}

/** The direction on the board of one of a robot's sides. */
export function toward({ facing }: { facing: Direction }, side: Side): Direction {
  return side === 'front' ? facing : turn(facing, SIDES.indexOf(side));
}

/** Keeps a note on a robot until the turn ends. */
export function setEffect(robot: Robot, name: string, value: string | number | boolean): void {
  robot.effects = { ...robot.effects, [name]: value };
}

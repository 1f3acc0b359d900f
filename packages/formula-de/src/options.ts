import { type Fields, listOf, shortText, wholeNumber } from '@houserules/core';
import * as v from 'valibot';
import { TOP_GEAR } from './content/tables';
import type { Position } from './state';
import { type TrackInput, trackSchema } from './track/track';

export const MOST_CARS = 10;

/** A car in the race. */
export interface Entry {
  seat: string;
  /** The seat's name unless given, with a number if the seat runs several cars. */
  name?: string;
  /** The two cars of a team share a pit box. */
  team?: string;
}

export interface RaceOptions {
  /** One of `CIRCUITS` by name, or a track of your own. */
  track?: string | TrackInput;
  /** 1 to 3. 2 unless given, or 1 for combat without wear points. */
  laps?: number;
  /** One car a seat unless given. */
  cars?: Entry[];
  /** FD-CORNER-6: with no Tyres, an overshoot that costs exactly 1 is another spin. */
  bareTyreSpin?: boolean;
  /** FD-BRAKE-3: the most Tyres that a blocked car can pay. 3 unless given. */
  blockTyreCap?: number;
  /** FD-PIT-4: the highest gear that may enter the pit lane. Any unless given. */
  pitEntryMaxGear?: number;
  position?: Position;
}

const points = v.optional(wholeNumber(0, 100));
const round = v.optional(wholeNumber(1, 100_000));

const carPosition = v.strictObject({
  space: shortText(),
  lap: v.optional(wholeNumber(0, 3)),
  gear: v.optional(wholeNumber(0, TOP_GEAR)),
  stops: v.optional(wholeNumber(0, 100)),
  spun: v.optional(v.boolean()),
  tyres: points,
  brakes: points,
  fuel: points,
  bodywork: v.optional(wholeNumber(1, 100)),
  engine: v.optional(wholeNumber(1, 100)),
  handling: v.optional(wholeNumber(1, 100)),
});

export const options: Fields<RaceOptions> = {
  track: v.optional(v.union([shortText(), trackSchema])),
  laps: v.optional(wholeNumber(1, 3)),
  cars: v.optional(
    listOf(
      v.strictObject({ seat: v.string(), name: v.optional(shortText()), team: v.optional(shortText()) }),
      1,
      MOST_CARS,
    ),
  ),
  bareTyreSpin: v.optional(v.boolean()),
  blockTyreCap: v.optional(wholeNumber(0, 100)),
  pitEntryMaxGear: v.optional(wholeNumber(1, TOP_GEAR)),
  position: v.optional(
    v.strictObject({
      round,
      cars: listOf(carPosition, 1, MOST_CARS),
      markers: v.optional(listOf(v.strictObject({ kind: shortText(), space: shortText(), until: round }), 0, 1000)),
    }),
  ),
};

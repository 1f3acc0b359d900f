import { asBase, type Chance, parseInput, type Variant } from '@houserules/core';
import { type FileData, parseFile } from '@houserules/core/files';
import { chariotsOfRubbish } from '../game';
import type { Stats } from '../state';
import type { ChariotsOfRubbish, Tables } from '../types';
import { type Build, completeCar, crewProblems, readCar, statsOfBuild } from './build';
import { readCourse } from './course';
import { type CarInput, carSchema, type CourseInput, courseSchema, type CrewInput, crewSchema } from './schemas';

function tablesOf(game: Variant<ChariotsOfRubbish>): Tables {
  return asBase<ChariotsOfRubbish>(game).content;
}

/** Reads a car from JSON text, bytes or data. Pass a game to allow its plugins' parts. */
export function parseCar(file: FileData | CarInput, game: Variant<ChariotsOfRubbish> = chariotsOfRubbish): CarInput {
  const content = tablesOf(game);
  const written = parseFile(carSchema, file, { what: 'car', check: (car) => readCar(car, content).problems });
  return readCar(written, content).car;
}

/** Reads a crew from JSON text, bytes or data. Throws a `RuleError` that lists every problem. */
export function parseCrew(file: FileData | CrewInput): CrewInput {
  return parseFile(crewSchema, file, { what: 'crew', check: crewProblems });
}

/** Reads a course from JSON text, bytes or data. Pass a game to allow its plugins' terrains and hazards. */
export function parseCourse(
  file: FileData | CourseInput,
  game: Variant<ChariotsOfRubbish> = chariotsOfRubbish,
): CourseInput {
  const content = tablesOf(game);
  const course = parseFile(courseSchema, file, { what: 'course', check: (one) => readCourse(one, content).problems });
  return { ...course, hazards: readCourse(course, content).hazards.map(({ hazard, at }) => ({ hazard, at })) };
}

/** CR-CAR-1: a car by dice, keeping any parts that are `chosen`. */
export function rollCar(
  chance: Chance,
  chosen: CarInput = {},
  game: Variant<ChariotsOfRubbish> = chariotsOfRubbish,
): Build {
  return completeCar(tidied(chosen, tablesOf(game)), tablesOf(game), chance);
}

/** CR-CAR-1: a build's stats. */
export function statsOf(build: Omit<Build, 'name'>, game: Variant<ChariotsOfRubbish> = chariotsOfRubbish): Stats {
  return statsOfBuild({ ...build, ...tidied(build, tablesOf(game)) }, tablesOf(game));
}

function tidied(car: CarInput, content: Tables): CarInput {
  const sound = parseInput(carSchema, car, { what: 'car', check: (one) => readCar(one, content).problems });
  return readCar(sound, content).car;
}

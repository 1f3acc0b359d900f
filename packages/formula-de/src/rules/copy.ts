import { copyEach } from '@houserules/core';
import type { Car, Table } from '../state';

/** Spelt out, which is several times as fast as a spread. */
function copyCar(car: Car): Car {
  const { name, index, seat, team, status, space, lap, gear, stops, started, moved, spun, restart, wait, box } = car;
  const { tyres, brakes, fuel, bodywork, engine, handling, full } = car;
  // prettier-ignore
  return {
    name, index, seat, team, status, space, lap, gear, stops, started, moved, spun, restart, wait, box,
    tyres, brakes, fuel, bodywork, engine, handling, full,
  };
}

export function copyTable({ round, cars, order, places, markers, move }: Table): Table {
  return { round, cars: copyEach(cars, copyCar), order, places, markers, move: move && { ...move } };
}

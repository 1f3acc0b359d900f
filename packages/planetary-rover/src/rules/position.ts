import type { Problem } from '@houserules/core';
import { sameSquare } from '@houserules/core/board';
import { remove } from '@houserules/core/deck';
import { unknownCard } from '../content/schemas';
import { obstacleAt, terrainOf } from '../content/terrain';
import type { RoverPosition } from '../options';
import type { Card, Fixed, Table } from '../state';
import { freshTable, scenarioOf } from './table';

function cardsNamed({ hands = [], memory = [], stack = [], discards = [] }: RoverPosition): Card[] {
  return [...hands, memory, stack, discards].flat();
}

export function positionProblems(seats: readonly string[], fixed: Fixed, position: RoverPosition): Problem[] {
  const { played = 0, day = 1, rover, reached = [], hands } = position;
  const scenario = scenarioOf({ fixed, table: { played } });
  const terrain = terrainOf(scenario);
  const problems: Problem[] = [];
  const add = (path: string, message: string): number => problems.push({ path, message });
  if (day > scenario.bar.length) add('day', `${scenario.name} has ${scenario.bar.length} days.`);
  if (rover && obstacleAt(terrain, rover)) add('rover', 'The rover must be on open ground or a site.');
  if (hands && hands.length !== seats.length) add('hands', `Expected ${seats.length} hands, not ${hands.length}.`);
  reached.forEach((square, index) => {
    if (!terrain.sites.some((site) => sameSquare(site, square))) add(`reached[${index}]`, 'There is no site here.');
  });
  if (terrain.sites.every((site) => reached.some((square) => sameSquare(site, square))))
    add('reached', 'With every site reached, the scenario is over.');
  const named = cardsNamed(position);
  for (const card of new Set(named)) {
    const count = named.filter((other) => other === card).length;
    if (!Object.hasOwn(fixed.deck, card)) problems.push(unknownCard('', card, Object.keys(fixed.deck)));
    else if (count > (fixed.deck[card] ?? 0))
      add('', `It names ${count} of ${card}, but the deck has ${fixed.deck[card]}.`);
  }
  return problems;
}

export function tableAt(seats: readonly string[], fixed: Fixed, position: RoverPosition): Table {
  const { played = 0, banked = 0, reached = [], extended, ...rest } = position;
  // A lone `first` starts whichever scenario the position is in.
  const active = fixed.first.length === 1 ? seats.indexOf(fixed.first[0] as string) : 0;
  const table = { ...freshTable(seats, fixed, { played, banked, active }), ...rest };
  return {
    ...table,
    reached: terrainOf(scenarioOf({ fixed, table })).sites.filter((site) =>
      reached.some((square) => sameSquare(site, square)),
    ),
    mission: extended ? 'extended' : 'underway',
    dealt: position.hands !== undefined,
    stockpile: remove(table.stockpile, cardsNamed(position)),
  };
}

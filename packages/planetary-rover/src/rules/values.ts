import { must, type Values } from '@houserules/core';
import { sameSquare } from '@houserules/core/board';
import { obstacleAt, terrainOf } from '../content/terrain';
import type { PlanetaryRover } from '../types';
import { ruleOf, scenarioOf } from './table';

export const values: Values<PlanetaryRover> = {
  // PR-SET-2
  handSize: (known) => must(scenarioOf(known).bar[known.table.day - 1]),
  // PR-TURN-3
  memorySize: () => 4,
  // PR-CARD-6
  actsWhenStacked: (known, { card }) => ruleOf(known, card).clears === true,
  // PR-INFO-2
  seesStackCard: () => true,
  obstacle: (known, square) => obstacleAt(terrainOf(scenarioOf(known)), square),
  // PR-END-3
  goalsMet(known) {
    const { need, required = [] } = scenarioOf(known);
    const { reached } = known.table;
    return reached.length >= need && required.every((square) => reached.some((site) => sameSquare(site, square)));
  },
  // PR-END-4
  points: (known) => known.table.reached.reduce((sum, { value }) => sum + value, scenarioOf(known).award),
};

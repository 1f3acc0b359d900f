import type { View } from '@houserules/core';
import { cellAt, formatGrid, makeGrid, sameSquare } from '@houserules/core/board';
import { type Card, nameOf, type PlanetaryRover, scenarioOf, terrainOf } from '@houserules/planetary-rover';

const ARROWS = { N: '▲', E: '▶', S: '▼', W: '◀' };

function list(cards: readonly (Card | null)[]): string {
  return cards.map((card) => (card ? nameOf(card) : '?')).join(', ') || 'empty';
}

export function roverText(view: View<PlanetaryRover>): string {
  const { table } = view;
  const scenario = scenarioOf(view);
  const { grid } = terrainOf(scenario);
  const marks = makeGrid(grid, (square) => {
    const ground = cellAt(grid, square);
    if (sameSquare(square, table.rover)) return ARROWS[table.rover.facing];
    if (table.reached.some((site) => sameSquare(site, square))) return '✓';
    return ground === 'rock' ? '#' : ground === 'open' ? '·' : String(ground);
  });
  const hand = table.hands[view.seats.indexOf(view.seat ?? '')];
  return [
    `${scenario.name}: day ${table.day} of ${scenario.bar.length}, sites ${table.reached.length} of ${scenario.need}, ${table.banked} banked`,
    formatGrid(marks, (mark) => `${mark} `),
    `Stack:  ${list(table.stack)}`,
    `Memory: ${list(table.memory)}`,
    ...(hand ? [`Hand:   ${list(hand)}`] : []),
  ].join('\n');
}

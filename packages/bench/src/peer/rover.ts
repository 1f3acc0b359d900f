// Planetary Rover as someone would write it for boardgame.io. To make the same moves as our game, it is told which
// cards come up, so it does not even pay for shuffling.
import { type Card, SCENARIOS, type Scenario } from '@houserules/planetary-rover';
import type { Game } from 'boardgame.io';

export interface Rover {
  played: number;
  banked: number;
  day: number;
  x: number;
  y: number;
  facing: number;
  reached: { x: number; y: number; value: number }[];
  active: number;
  choosing: boolean;
  trimming: boolean;
  lost: boolean;
  drawn: number;
  hands: Card[][];
  memory: Card[];
  stack: Card[];
  discards: Card[];
  stockpile: Card[];
}

const INVALID_MOVE = 'INVALID_MOVE';
const DECK = Object.entries({ forward: 18, backward: 6, left: 9, right: 9, noop: 6, copy: 8, clear: 4 }).flatMap(
  ([card, count]) => new Array<Card>(count).fill(card),
);
const MAPS = SCENARIOS.map(({ map }) => map.split('/'));

const scenarioOf = (G: Rover): Scenario => SCENARIOS[G.played % SCENARIOS.length] as Scenario;
const mapOf = (G: Rover): string[] => MAPS[G.played % MAPS.length] as string[];
const handSize = (G: Rover): number => scenarioOf(G).bar[G.day - 1] ?? 0;
const clockwise = (G: Rover): number[] => G.hands.map((_, index) => (G.active + index) % G.hands.length);
const overSize = (G: Rover): number | undefined =>
  clockwise(G).find((seat) => (G.hands[seat]?.length ?? 0) > handSize(G));
const toAct = (G: Rover): number => (G.trimming ? overSize(G) : undefined) ?? G.active;

function take(cards: Card[] | undefined, card: Card): boolean {
  const index = cards?.indexOf(card) ?? -1;
  if (index >= 0) cards?.splice(index, 1);
  return index >= 0;
}

function drive(G: Rover, squares: number): void {
  const x = G.x + squares * ([0, 1, 0, -1][G.facing] ?? 0);
  const y = G.y + squares * ([-1, 0, 1, 0][G.facing] ?? 0);
  const mark = mapOf(G)[y]?.[x] ?? '#';
  if (mark === '#') return;
  Object.assign(G, { x, y });
  if (/\d/.test(mark) && !G.reached.some((site) => site.x === x && site.y === y))
    G.reached.push({ x, y, value: Number(mark) });
}

function runStack(G: Rover): void {
  const stack = G.stack.splice(0);
  stack.forEach((_, depth) => {
    const card = stack.slice(depth).find((other) => other !== 'copy');
    if (card === 'forward' || card === 'backward') drive(G, card === 'forward' ? 1 : -1);
    if (card === 'left' || card === 'right') G.facing = (G.facing + (card === 'left' ? 3 : 1)) % 4;
  });
  G.discards.push(...stack);
}

export function nativeRover(draws: readonly Card[]): Game<Rover> {
  function draw(G: Rover, seat: number): void {
    if (G.stockpile.length === 0) G.stockpile = G.discards.splice(0);
    const card = draws[G.drawn] as Card;
    if (!take(G.stockpile, card)) return;
    G.drawn++;
    G.hands[seat]?.push(card);
    if (G.stockpile.length === 0) G.stockpile = G.discards.splice(0);
  }

  function startScenario(G: Rover, players: number): Rover {
    const y = mapOf(G).findIndex((row) => /[\^>v<]/.test(row));
    const x = mapOf(G)[y]?.search(/[\^>v<]/) ?? 0;
    const facing = '^>v<'.indexOf(mapOf(G)[y]?.[x] ?? '^');
    const hands = Array.from({ length: players }, () => []);
    Object.assign(G, {
      x,
      y,
      facing,
      hands,
      day: 1,
      reached: [],
      memory: [],
      stack: [],
      discards: [],
      stockpile: [...DECK],
    });
    for (let round = 0; round < handSize(G); round++) for (const seat of clockwise(G)) draw(G, seat);
    return G;
  }

  function pass(G: Rover): void {
    G.choosing = false;
    G.active = (G.active + 1) % G.hands.length;
  }

  function resize(G: Rover): void {
    G.trimming = overSize(G) !== undefined;
    if (G.trimming) return;
    for (const seat of clockwise(G))
      for (let short = handSize(G) - (G.hands[seat]?.length ?? 0); short > 0; short--) draw(G, seat);
  }

  function bank(G: Rover): void {
    G.banked += G.reached.reduce((sum, { value }) => sum + value, scenarioOf(G).award);
    if (G.banked >= 10) return;
    G.played++;
    pass(G);
    startScenario(G, G.hands.length);
  }

  function stack(G: Rover, card: Card): void {
    G.stack.unshift(card);
    if (card === 'clear') G.discards.push(...G.stack.splice(0));
  }

  const onTurn = (G: Rover): boolean => !G.choosing && !G.trimming;

  return {
    disableUndo: true,
    setup: ({ ctx }) =>
      startScenario(
        { played: 0, banked: 0, active: 0, drawn: 0, choosing: false, trimming: false, lost: false } as Rover,
        ctx.numPlayers,
      ),
    turn: { maxMoves: 1, order: { first: () => 0, next: ({ G }) => toAct(G) } },
    endIf: ({ G }) => (G.lost || G.banked >= 10 ? { score: G.banked } : undefined),
    moves: {
      handToStack({ G }, { card }: { card: Card }) {
        if (!onTurn(G) || !take(G.hands[G.active], card)) return INVALID_MOVE;
        stack(G, card);
        draw(G, G.active);
        pass(G);
      },
      handToMemory({ G }, { card, discard }: { card: Card; discard?: Card }) {
        if (!onTurn(G) || !take(G.hands[G.active], card) || (G.memory.length === 4) !== (discard !== undefined))
          return INVALID_MOVE;
        if (discard !== undefined && !take(G.memory, discard)) return INVALID_MOVE;
        if (discard !== undefined) G.discards.push(discard);
        G.memory.push(card);
        draw(G, G.active);
        pass(G);
      },
      memoryToStack({ G }, { card }: { card: Card }) {
        if (!onTurn(G) || !take(G.memory, card)) return INVALID_MOVE;
        stack(G, card);
        pass(G);
      },
      execute({ G }) {
        if (!onTurn(G)) return INVALID_MOVE;
        const before = G.reached.length;
        runStack(G);
        const found = G.reached.length > before;
        G.lost = !found && ++G.day > scenarioOf(G).bar.length;
        G.choosing = found && G.reached.length >= scenarioOf(G).need;
        if (G.choosing && G.reached.length === scenarioOf(G).map.replace(/\D/g, '').length) bank(G);
        else if (!G.choosing && !G.lost) {
          pass(G);
          resize(G);
        }
      },
      endScenario: ({ G }) => (G.choosing ? bank(G) : INVALID_MOVE),
      extendMission({ G }) {
        if (!G.choosing) return INVALID_MOVE;
        pass(G);
        resize(G);
      },
      discard({ G }, { cards }: { cards: Card[] }) {
        const hand = G.hands[toAct(G)];
        if (!G.trimming || !cards.every((card) => take(hand, card)) || hand?.length !== handSize(G))
          return INVALID_MOVE;
        G.discards.push(...cards);
        resize(G);
      },
    },
  };
}

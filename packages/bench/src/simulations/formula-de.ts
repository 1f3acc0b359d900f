// How many cars the bots bring home, and how evenly the ready combat cars win. RACES sets the size of each run.
import { type Game, type GameTypes, must, seeded, type SetupOptions } from '@houserules/core';
import { shuffle } from '@houserules/core/deck';
import { CIRCUITS, combatRacing, formulaDe, garage } from '@houserules/formula-de';
import { bot } from '@houserules/formula-de/bot';

const RACES = Number(process.env.RACES ?? 12);
const SEATS = [...'abcdefghij'];
const combat = formulaDe.with(combatRacing());

/** The finishers of a race of bots, winner first. Nothing is hidden in a race, so a state serves as each view. */
function race<G extends GameTypes & { id: 'formula-de' }>(game: Game<G>, seed: number, options: object): string[] {
  const setup = { seed, track: CIRCUITS[seed % CIRCUITS.length], ...options } as unknown as SetupOptions<G>;
  const end = game.playout(
    game.setup(setup).state,
    (state, { seat }, chance) => bot(game, { ...state, seat, personal: null } as never, chance),
    seeded(seed),
  );
  return (must(game.outcome(end), `an end to race ${seed}`) as unknown as { places: string[] }).places;
}

function finishers<G extends GameTypes & { id: 'formula-de' }>(name: string, game: Game<G>): void {
  const home = Array.from({ length: RACES }, (_, seed) => race(game, seed, { seats: SEATS, laps: 3 }).length);
  const mean = (home.reduce((sum, cars) => sum + cars, 0) / RACES).toFixed(1);
  const won = home.filter(Boolean).length;
  console.log(`  ${name}, 10 cars, 3 laps: ${mean} cars home (fewest ${Math.min(...home)}), ${won}/${RACES} races won`);
}

function balance(): void {
  const cars = garage(combat)
    .readyCars()
    .map(({ name = '' }) => name);
  const races = 6 * RACES;
  const results = Array.from({ length: races }, (_, index) => {
    // Each seat is named after its car. Every length of race is run on every circuit.
    const seats = shuffle(cars, seeded(index), 'seats').slice(0, 6);
    return race(combat, index, { seats, builds: seats, laps: 1 + (Math.floor(index / CIRCUITS.length) % 3) });
  });
  const share = (test: (places: string[]) => boolean): string =>
    `${Math.round((100 * results.filter(test).length) / races)}%`;
  console.log(`  ${races} six-car races of 1, 2 and 3 laps:`);
  for (const car of cars)
    console.log(
      `    ${car} wins ${share(([first]) => first === car)}, finishes ${share((places) => places.includes(car))}`,
    );
}

balance();
finishers('Base game', formulaDe);
finishers('Combat Racing', combat);

import { type GameEvent, seeded } from '@houserules/core';
import { lysatorRules, type RoboRally, roborally } from '../index';
import { PROVING_GROUND } from './suite';

/** The rule that each board element's events carry. */
export const ELEMENT_RULES =
  'MOVE-2 MOVE-4 BELT-1 BELT-5 ELEM-1 ELEM-3 ELEM-4 ELEM-5 FLAG-1 FLAG-3 XEL-1 XEL-2 XEL-6 XEL-7 XEL-8 XEL-10 XEL-12 XEL-13 XEL-14 XEL-15 XEL-16 XEL-17 XEL-18'
    .split(' ')
    .map((rule) => `RR-${rule}`);

const CARD_BY_RULE = new Map([...roborally.content.options].map(([id, { rule }]) => [rule, id]));

/** Counts events by rule, and each option's acts by its id. Being drawn, set or thrown away is no act. */
export function tally(counts: Map<string, number>, events: GameEvent<RoboRally>[]) {
  for (const event of events) {
    const names = [event.rule, CARD_BY_RULE.get(event.rule), ...(event.type === 'fired' ? event.mods : [])];
    for (const name of names) if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
}

export function idle(names: string[], counts: Map<string, number>) {
  return names.filter((name) => !counts.has(name));
}

/** Random play with most options dealt out, checking the invariants after every action. */
export function randomRaces(races: number) {
  const counts = new Map<string, number>();
  const games = [roborally, roborally.with(lysatorRules()) as unknown as typeof roborally];
  for (let seed = 1; seed <= races; seed++) {
    const [game, chance] = [games[seed % 2], seeded(seed)];
    let { state } = game.setup({
      seats: [...'abcdef'],
      seed,
      course: PROVING_GROUND,
      startingOptions: 2 + (seed % 5),
      lives: 4,
    });
    for (let taken = 0; taken < 600 && !state.outcome; taken++) {
      const played = game.play(state, game.randomAction(state, game.pending(state)[0].seat, chance) as never);
      const [fault] = game.invariants((state = played.state));
      if (fault) throw new Error(`Seed ${seed}: ${fault}`);
      tally(counts, played.events);
    }
  }
  return counts;
}

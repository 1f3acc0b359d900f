import { type Action, seeded, type State } from '@houserules/core';
import { bot } from '../bot';
import { type DungeonBowl, dungeonBowl as game } from '../index';
import { melee, veterans } from './suite';

type Match = State<DungeonBowl>;

const seats = ['a', 'b'];

/** All that an action leads to, less the lists of skills themselves. */
function upshot(state: Match, action: Action<DungeonBowl>): string {
  const result = game.apply(state, action);
  return JSON.stringify(result.ok && [result.events, game.pending(result.state)], (key, value) =>
    key === 'skills' ? undefined : value,
  );
}

/** A random pass seldom finds a player, so it is aimed at one where it can be. */
function aimed(state: Match, action: Action<DungeonBowl>): Action<DungeonBowl> {
  if (action.type !== 'pass') return action;
  const passes = state.table.players.flatMap(({ at }) =>
    at ? { seat: action.seat, type: 'pass' as const, to: at } : [],
  );
  return passes.find((pass) => !game.check(state, pass)) ?? action;
}

/** How often each skill and weapon acted: taking it from everyone changed what an action led to. */
export function countSkills(games: number, enough: number): Map<string, number> {
  const counts = new Map([...game.content.skills.keys(), ...game.content.weapons.keys()].map((name) => [name, 0]));
  for (let seed = 0; seed < games; seed++) {
    const chance = seeded(seed);
    let { state } = game.setup({ seats, seed, ...melee(game, seats, chance) });
    const wanted = () => [...counts].filter(([, count]) => count < enough).map(([name]) => name);
    // Those that have yet to act are handed round, or some would wait a long time.
    const rare = wanted().filter((name) => game.content.skills.has(name));
    const players = state.table.players.map((one) => ({
      ...one,
      skills: [...one.skills, ...rare.filter(() => rare.length < 20 && chance.die(2, 'rare') === 1)],
    }));
    state = { ...state, table: { ...state.table, players } };
    const opening = game.apply(state, { seat: 'a', type: 'declare', player: 'A1', action: 'pass' });
    if (opening.ok && seed % 3 === 2) state = opening.state;
    for (let taken = 0; taken < 80 && !state.outcome; taken++) {
      const action = aimed(state, game.randomAction(state, game.pending(state)[0].seat, chance) as Action<DungeonBowl>);
      const real = upshot(state, action);
      for (const name of wanted()) {
        const without = state.table.players.map((one) => ({
          ...one,
          skills: one.skills.filter((skill) => skill !== name),
        }));
        if (upshot({ ...state, table: { ...state.table, players: without } }, action) !== real)
          counts.set(name, (counts.get(name) ?? 0) + 1);
      }
      state = game.play(state, action).state;
    }
  }
  return counts;
}

/** How often each handicap result came up and was applied, before matches between unequal teams. */
export function countHandicaps(games: number): Map<string, number> {
  const counts = new Map([...game.content.handicaps.keys()].map((name) => [name, 0]));
  for (let seed = 0; seed < games; seed++) {
    const chance = seeded(seed);
    let { state } = game.setup({ seats, seed, teams: [veterans(game, chance, false), veterans(game, chance, true)] });
    while (state.table.phase === 'beforeMatch') {
      state = game.play(
        state,
        bot(game, game.view(state, game.pending(state)[0].seat), chance) as Action<DungeonBowl>,
      ).state;
    }
    for (const name of state.table.teams[0].handicaps) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}

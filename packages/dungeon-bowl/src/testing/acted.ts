// Conformance runs that count how often each skill, weapon and handicap result acts.
import { type Action, type Chance, pickOne, type State } from '@houserules/core';
import { sameSquare } from '@houserules/core/board';
import { conformance } from '@houserules/testkit';
import { bot } from '../bot';
import { type BowlOptions, type DungeonBowl, dungeonBowl as game, type PlacedPlayer } from '../index';
import { melee, veterans } from './suite';

type Match = State<DungeonBowl>;
type Move = Action<DungeonBowl>;
type Counts = Map<string, number>;

interface Run {
  games: number;
  seed?: number;
}

export function idle(counts: Counts): string[] {
  return [...counts].filter(([, count]) => count === 0).map(([name]) => name);
}

/** What happens, and what is asked next. */
function upshot(state: Match, action: Move): string {
  const result = game.apply(state, action);
  return JSON.stringify(result.ok && [result.events, result.state.decisions]);
}

function without(state: Match, names: string[]): Match {
  const players = state.table.players.map((one) => ({
    ...one,
    skills: one.skills.filter((skill) => !names.includes(skill)),
  }));
  return { ...state, table: { ...state.table, players } };
}

/** Those of `names` whose loss changes an action's upshot. Most actions use none, so it halves the list. */
function acting(state: Match, action: Move, names: string[], real = upshot(state, action)): string[] {
  if (upshot(without(state, names), action) === real) return [];
  if (names.length === 1) return names;
  const half = names.length >> 1;
  return [names.slice(0, half), names.slice(half)].flatMap((some) => acting(state, action, some, real));
}

/** Random play mostly walks about. This takes each type of action alike, and favours the carrier and passes to players. */
function eager(state: Match, seat: string, chance: Chance): Move {
  const { ball, players } = state.table;
  const legal = [...game.actions(state, seat)];
  const bold = legal.filter(({ type }) => type !== 'endTurn' && type !== 'endAction');
  const type = pickOne(chance, [...new Set((bold.length > 0 ? bold : legal).map((action) => action.type))], 'type');
  const alike = legal.filter((action) => action.type === type);
  const keen = alike.filter((action) =>
    action.type === 'pass'
      ? !action.wall && players.some(({ at }) => at && sameSquare(at, action.to))
      : action.type === 'declare' &&
        (ball.state === 'held' && action.player === ball.by ? action.action === 'pass' : action.action === 'block'),
  );
  return pickOne(chance, keen.length > 0 && chance.die(3, 'keen') > 1 ? keen : alike, 'action');
}

/** Tackle and Always Hungry act only against these. */
const PARTNERS = ['Dodge', 'Throw Team-Mate', 'Right Stuff'];

/** A melee of slow players, some prone and some in Reserves, who share out the skills in `rare`. */
function stage(seats: string[], chance: Chance, rare: string[]): BowlOptions {
  const { position = {} } = melee(game, seats, chance);
  const players = [...(position.players ?? []), { id: 'A6' }, { id: 'B6' }].map((one: PlacedPlayer, index) => ({
    ...one,
    ma: chance.die(3, 'ma'),
    ag: 1 + chance.die(4, 'ag'),
    ...((index === 6 || index === 7) && { status: 'prone' as const }),
    skills: rare.length > 24 ? one.skills : [...new Set([...rare, ...PARTNERS])].filter(() => chance.die(3, 'rare') > 1),
  }));
  const [{ at: free }] = players.splice(9, 1);
  const ball = pickOne(chance, ['A1', 'B1', free], 'ball');
  return { position: { ...position, players, ball, rerolls: [0, 1] } };
}

/** A skill or weapon acts if taking it from everyone changes what an action leads to. Each is counted up to `enough`. */
export function countSkills(run: Run, enough = 1): Counts {
  const counts = new Map([...game.content.skills.keys(), ...game.content.weapons.keys()].map((name) => [name, 0]));
  const wanted = () => [...counts].filter(([, count]) => count < enough).map(([name]) => name);
  let state: Match;
  conformance(game, {
    ...run,
    actions: 25,
    checkEvery: 25,
    // Those that have yet to act are handed round, or some would wait a long time.
    options: ({ seats, chance }) => stage(seats, chance, wanted()),
    watch: (_events, latest) => (state = latest),
    player(_game, view, chance) {
      const action = eager(state, view.seat as string, chance);
      for (const name of acting(state, action, wanted())) counts.set(name, (counts.get(name) ?? 0) + 1);
      return action;
    },
  });
  return counts;
}

/** How often each handicap result came up and was applied, before matches between unequal teams. */
export function countHandicaps(run: Run): Counts {
  const counts = new Map([...game.content.handicaps.keys()].map((name) => [name, 0]));
  conformance(game, {
    ...run,
    actions: 12,
    checkEvery: 12,
    options: ({ chance }) => ({ teams: [veterans(game, chance, false), veterans(game, chance, true)] }),
    watch(events) {
      for (const event of events)
        if (event.type === 'handicap') counts.set(event.name, (counts.get(event.name) ?? 0) + 1);
    },
    // The fifth result is chosen.
    player(_game, view, chance) {
      const unseen = idle(counts).map((option) => ({ seat: view.seat, type: 'pickOption', option }) as Move);
      return unseen.find((action) => !game.check(view, action)) ?? bot(game, view, chance);
    },
  });
  return counts;
}

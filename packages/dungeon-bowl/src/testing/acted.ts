// Conformance runs that count how often each skill, weapon and handicap result acts.
import { type Action, type Chance, must, pickOne, type State } from '@houserules/core';
import { chebyshev, sameSquare } from '@houserules/core/board';
import { conformance } from '@houserules/testkit';
import { bot } from '../bot';
import { type BowlOptions, type DungeonBowl, dungeonBowl as game, type PlacedPlayer, playerOf } from '../index';
import { melee, veterans } from './suite';

type Played = State<DungeonBowl>;
type Move = Action<DungeonBowl>;
type Counts = Map<string, number>;

const BATCH = 20;

export function idle(counts: Counts): string[] {
  return [...counts].filter(([, count]) => count === 0).map(([name]) => name);
}

/** What happens, and what is asked next. */
function upshot(state: Played, action: Move): string {
  const result = game.apply(state, action);
  return JSON.stringify(result.ok && [result.events, result.state.decisions]);
}

function without(state: Played, names: string[]): Played {
  const players = state.table.players.map((one) => ({
    ...one,
    skills: one.skills.filter((skill) => !names.includes(skill)),
  }));
  return { ...state, table: { ...state.table, players } };
}

/** Those of `names` whose loss changes an action's upshot. Most actions use none, so it halves the list. */
function acting(state: Played, action: Move, names: string[], real = upshot(state, action)): string[] {
  if (upshot(without(state, names), action) === real) return [];
  if (names.length === 1) return names;
  const half = names.length >> 1;
  return [names.slice(0, half), names.slice(half)].flatMap((some) => acting(state, action, some, real));
}

/** Whether an action puts the ball at risk. */
function isKeen(state: Played, action: Move): boolean {
  const { ball, players } = state.table;
  const carrier = ball.state === 'held' ? playerOf(state, ball.by) : undefined;
  if (action.type === 'move') return ball.state === 'loose' && sameSquare(ball.at, must(action.path[0]));
  if (action.type === 'declare') return action.player === carrier?.id && action.action === 'pass';
  if (action.type !== 'pass') return action.type === 'pickPlayer';
  const far = chebyshev(must(carrier?.at), action.to) > 1;
  return far && !action.wall && players.some(({ at }) => at && sameSquare(at, action.to));
}

/** Random play mostly walks about. This leans to the ball, and otherwise takes each type of action alike. */
function eager(state: Played, seat: string, chance: Chance): Move {
  const legal = [...game.actions(state, seat)];
  const keen = legal.filter((action) => isKeen(state, action));
  if (keen.length > 0 && chance.die(4, 'keen') > 1) return pickOne(chance, keen, 'action');
  const bold = legal.filter(({ type }) => type !== 'endTurn' && type !== 'endAction');
  const type = pickOne(chance, [...new Set((bold.length > 0 ? bold : legal).map((action) => action.type))], 'type');
  const alike = legal.filter((action) => action.type === type);
  const fights = alike.filter((action) => action.type === 'declare' && ['block', 'blitz'].includes(action.action));
  return pickOne(chance, fights.length > 0 && chance.die(2, 'fight') === 1 ? fights : alike, 'action');
}

/** Tackle and Always Hungry act only against these. */
const PARTNERS = ['Dodge', 'Throw Team-Mate', 'Right Stuff'];

/** A melee of slow players, some prone and some in Reserves, who share out the skills in `rare`. */
function stage(seats: string[], chance: Chance, rare: string[]): BowlOptions {
  const { position = {} } = melee(game, seats, chance);
  const players = [...(position.players ?? []), { id: 'A6' }, { id: 'B6' }].map((one: PlacedPlayer, index) => ({
    ...one,
    ma: chance.die(3, 'ma'),
    ag: chance.die(6, 'ag'),
    ...((index === 6 || index === 7) && { status: 'prone' as const }),
    skills:
      rare.length > 24 ? one.skills : [...new Set([...rare, ...PARTNERS])].filter(() => chance.die(3, 'rare') > 1),
  }));
  const free = must(players.splice(9, 1)[0]?.at);
  const ball = pickOne(chance, ['A1', 'B1', free], 'ball');
  return { position: { ...position, players, ball, rerolls: [0, 1] } };
}

/**
 * A skill or weapon acts if taking it from everyone changes what an action leads to. Each is looked for until it has
 * acted, and the run stops early once only those in `hopeless` are left.
 */
export function countSkills(games: number, hopeless: string[] = []): Counts {
  const counts = new Map([...game.content.skills.keys(), ...game.content.weapons.keys()].map((name) => [name, 0]));
  let state: Played;
  for (let seed = 1; seed * BATCH <= games && idle(counts).some((name) => !hopeless.includes(name)); seed++) {
    conformance(game, {
      seed,
      games: BATCH,
      actions: 25,
      checkEvery: 25,
      options: ({ seats, chance }) => stage(seats, chance, idle(counts)),
      watch: (_events, latest) => (state = latest),
      player(_game, view, chance) {
        const action = eager(state, view.seat as string, chance);
        for (const name of acting(state, action, idle(counts))) counts.set(name, (counts.get(name) ?? 0) + 1);
        return action;
      },
    });
  }
  return counts;
}

/** How often each handicap result came up and was applied, before matches between unequal teams. */
export function countHandicaps(games: number): Counts {
  const counts = new Map([...game.content.handicaps.keys()].map((name) => [name, 0]));
  conformance(game, {
    games,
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

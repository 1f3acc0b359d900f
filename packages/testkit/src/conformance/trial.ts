import {
  type Action,
  type AnyGame,
  type AnyTypes,
  type Chance,
  type GameEvent,
  must,
  seeded,
  type SetupOptions,
  type State,
} from '@houserules/core';
import { load, save } from '@houserules/core/save';
import { ensure, ensureSame, Fault, freeze, oneOf, throughJson } from './fault';
import { checkChoices, checkJunk, ensureSentence } from './legality';
import type { ConformanceOptions } from './options';
import { checkSecrets } from './secrets';

type AnyState = State<AnyTypes>;
type AnyAction = Action<AnyTypes>;

/** One game to put through every check. */
export interface Trial {
  game: AnyGame;
  setup: SetupOptions<AnyTypes>;
  invariants: ConformanceOptions<AnyTypes>['invariants'];
  /** The next action, or `undefined` to stop. */
  choose(state: AnyState, taken: number): AnyAction | undefined;
  watch?(events: GameEvent<AnyTypes>[], state: AnyState, action?: AnyAction): void;
}

export interface Failure {
  check: string;
  error: unknown;
  actions: AnyAction[];
}

/** Fixed data, such as a large track, is saved this often. All else is saved at every step. */
const WHOLE_SAVE_EVERY = 25;

function reloaded(game: AnyGame, state: AnyState, taken: number): AnyState {
  if (taken % WHOLE_SAVE_EVERY === 0) return load(game, save(game, state));
  const { fixed, ...changing } = state;
  return { fixed, ...throughJson(changing) };
}

function checkState({ game, invariants }: Trial, state: AnyState, events: GameEvent<AnyTypes>[]): void {
  const [fault] = [...game.invariants(state), ...(invariants?.(state, game) ?? [])];
  ensure(!fault, 'invariants', String(fault));
  ensureSame(events, throughJson(events), 'json', 'The events are not plain JSON.');
  for (const event of [...events, ...game.viewEvents(events, null)]) {
    ensure(event.rule, 'sentences', `Event "${event.type}" names no rule.`);
    ensureSentence(game.describe(event), `Event "${event.type}"`);
  }
}

/** A playout, which changes one copy in place, ends where `apply` does. */
function checkPlayout(game: AnyGame, state: AnyState, action: AnyAction, seed: string): void {
  const applied = game.apply(state, action, { chance: seeded(seed) });
  const played = game.playout(state, () => action, seeded(seed), { limit: 1 });
  ensureSame(
    { ...played, held: null },
    applied.ok && { ...applied.state, held: null },
    'playout',
    'playout and apply end differently.',
  );
}

function run(trial: Trial, actions: AnyAction[]): void {
  const { game, setup } = trial;
  const start = game.setup(freeze(setup));
  let state = freeze(start.state);
  let twin = game.setup(setup).state;
  const earlier: AnyAction[] = [];
  checkState(trial, state, start.events);
  trial.watch?.(start.events, state);
  for (let taken = 0; ; taken++) {
    // Seeded by the position, so that the checks repeat when the action list is cut down.
    const seed = `${setup.seed} ${state.rng.join()} ${state.asked.join()}`;
    const chance: Chance = seeded(seed);
    twin = reloaded(game, twin, taken);
    ensureSame(twin, state, 'saves', 'A twin that was saved and reloaded at every step has drifted.');
    const offered = checkChoices(game, state, chance);
    const action = offered.length > 0 ? trial.choose(state, taken) : undefined;
    if (!action) return;
    earlier.push(oneOf(offered, chance));
    actions.push(freeze(action));
    const result = game.apply(state, action);
    ensure(result.ok, 'legality', `The chosen action was refused: ${result.ok || result.refusal.message}`);
    checkState(trial, result.state, result.events);
    checkJunk(game, state, action, oneOf(earlier, chance), chance);
    checkSecrets(game, state, action, [action, oneOf(earlier, chance), oneOf(earlier, chance)], chance);
    if (taken % 4 === 1) checkPlayout(game, state, action, seed);
    const again = game.play(twin, action);
    ensureSame(again.events, result.events, 'saves', 'A reloaded twin gives other events.');
    twin = again.state;
    state = freeze(result.state);
    trial.watch?.(result.events, state, action);
  }
}

function checkOf(error: unknown): string {
  if (error instanceof Fault) return error.check;
  // Every input is frozen, so a write to one throws.
  return /read.only|not extensible|Cannot (add|delete|assign)|frozen/.test(String(error)) ? 'mutation' : 'throws';
}

export function runTrial(trial: Trial): Failure | undefined {
  const actions: AnyAction[] = [];
  try {
    run(trial, actions);
    return undefined;
  } catch (error) {
    return { check: checkOf(error), error, actions };
  }
}

/** Drops runs of actions while the same check still fails, within a fixed amount of work. */
export function shorten(trial: Trial, failure: Failure): Failure {
  let best = failure;
  let budget = 3000;
  for (let run = best.actions.length >> 1; run >= 1; run >>= 1) {
    for (let from = 0; from + run <= best.actions.length && budget > 0;) {
      const kept = best.actions.toSpliced(from, run);
      const choose = (state: AnyState, taken: number): AnyAction | undefined => {
        budget--;
        return kept[taken] && !trial.game.check(state, must(kept[taken])) ? kept[taken] : undefined;
      };
      const shorter = runTrial({ ...trial, choose, watch: undefined });
      if (shorter?.check === failure.check) best = shorter;
      else from += run;
    }
  }
  return best;
}

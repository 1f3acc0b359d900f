import { writeFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { log, note } from '@clack/prompts';
import type { Action, AnyTypes, Chance, Decision, View } from '@houserules/core';
import { type Described, narrow } from '@houserules/core/words';
import { type Match, userPath } from './match';
import { askText, choose, printable } from './prompts';

type AnyAction = Action<AnyTypes>;

const MOST_LISTED = 20_000;
const PICTURE = 'houserules-table.svg';

function listed({ game }: Match, view: View<AnyTypes>, seat: string): Described<AnyAction>[] {
  const actions: Described<AnyAction>[] = [];
  for (const item of game.actions(view, seat)) {
    if (actions.push({ item, sentence: game.describe(item) }) === MOST_LISTED) break;
  }
  return actions;
}

async function typedAction({ game }: Match, view: View<AnyTypes>, seat: string): Promise<AnyAction | undefined> {
  const typed = await askText('An action, as JSON', JSON.stringify(game.defaultAction(view, seat)));
  try {
    return { ...(JSON.parse(typed) as AnyAction), seat };
  } catch {
    log.warn('That is not JSON.');
    return undefined;
  }
}

function showDetails({ offer }: Match, view: View<AnyTypes>, decision: Decision<AnyTypes>): undefined {
  writeFileSync(userPath(PICTURE), offer.svg(view));
  log.message(inspect({ table: view.table, choices: decision.choices }, { depth: 5, breakLength: 110, compact: 4 }));
  log.info(`A picture of the table is in ${userPath(PICTURE)}`);
}

type Choice = AnyAction | 'undo' | 'save' | undefined;

function more(
  match: Match,
  view: View<AnyTypes>,
  decision: Decision<AnyTypes>,
  chance: Chance,
): Promise<() => Choice | Promise<Choice>> {
  return choose<() => Choice | Promise<Choice>>('More', [
    { label: 'Let the bot choose', value: () => match.offer.bot(match.game, view, chance) },
    { label: 'Look at the whole table', value: () => showDetails(match, view, decision) },
    { label: 'Type an action', value: () => typedAction(match, view, decision.seat) },
    { label: 'Undo', value: () => 'undo' },
    { label: 'Save and quit', value: () => 'save' },
    { label: 'Back', value: () => undefined },
  ]);
}

/** Asks a person, showing them nothing but their own view. `undefined` means that they should be asked again. */
export async function askPerson(
  match: Match,
  view: View<AnyTypes>,
  decision: Decision<AnyTypes>,
  chance: Chance,
): Promise<Choice> {
  if (match.offer.text) note(printable(match.offer.text(view)), printable(decision.seat));
  for (let actions = listed(match, view, decision.seat); ;) {
    const groups = narrow(actions).map(({ label, items }) => ({ label, value: items }));
    actions = await choose(`${decision.seat}: ${decision.prompt}`, [...groups, { label: 'More…', value: [] }]);
    if (actions.length === 0) return (await more(match, view, decision, chance))();
    if (actions.length === 1) return actions[0]?.item;
  }
}

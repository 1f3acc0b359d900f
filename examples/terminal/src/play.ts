import { confirm, log } from '@clack/prompts';
import { type AnyTypes, type Chance, type GameEvent, must, refusalError, RuleError, seeded } from '@houserules/core';
import { type Match, saveMatch } from './match';
import { answered, askText, Cancelled, choose, printable } from './prompts';
import { askPerson } from './turn';

type Events = GameEvent<AnyTypes>[];

const MOST_BOT_MOVES = 100_000;

function sentences({ game }: Match, events: Events, seat: string | null): string {
  return printable(
    game
      .viewEvents(events, seat)
      .map((event) => game.describe(event))
      .join('\n'),
  );
}

function botMove({ game, offer, recorder }: Match, seat: string, chance: Chance): Events {
  const result = recorder.apply(must(offer.bot(game, game.view(recorder.state, seat), chance)));
  if (!result.ok) throw refusalError(result.refusal);
  return result.events;
}

/** Plays every seat by bot, and tells the story as a spectator would see it. */
export function watchBots(match: Match, seed: string, write: (text: string) => void): void {
  const { game, recorder } = match;
  const chance = seeded(`bots of ${seed}`);
  let events = match.opening;
  for (let moves = 0; ; moves++) {
    const story = sentences(match, events, null);
    if (story) write(story);
    const [decision] = game.pending(recorder.state);
    if (!decision) return;
    if (moves === MOST_BOT_MOVES)
      throw new RuleError('unfinished', `The bots have not finished after ${moves} actions.`);
    events = botMove(match, decision.seat, chance);
  }
}

/** Wipes the screen and its scrollback, so that the next person cannot read the last one's hand. */
async function handOver(seat: string): Promise<void> {
  process.stdout.write('\x1b[2J\x1b[3J\x1b[H');
  await choose(`Pass the keyboard to ${seat}.`, [{ label: 'Ready', value: true }]);
}

async function saveAndQuit(match: Match): Promise<void> {
  for (;;) {
    const path = await askText('Save to which file?', 'game.houserules.json');
    try {
      saveMatch(match, path);
      return log.success(`Saved. Go on with: npm start -- --resume ${path}`);
    } catch (error) {
      log.error((error as Error).message);
    }
  }
}

async function playOn(match: Match, humans: string[], chance: Chance): Promise<void> {
  const { game, recorder } = match;
  const unseen = new Map(humans.map((seat) => [seat, [...match.opening]]));
  const tell = (events: Events): void => unseen.forEach((waiting) => waiting.push(...events));
  let atKeyboard = humans.length === 1 ? humans[0] : undefined;
  for (let next = game.pending(recorder.state)[0]; next; next = game.pending(recorder.state)[0]) {
    const { seat, id } = next;
    if (!humans.includes(seat)) {
      tell(botMove(match, seat, chance));
      continue;
    }
    if (atKeyboard !== seat) await handOver((atKeyboard = seat));
    const story = sentences(match, must(unseen.get(seat)).splice(0), seat);
    if (story) log.message(story);
    const view = game.view(recorder.state, seat);
    const choice = await askPerson(
      match,
      view,
      must(game.pending(view).find((decision) => decision.id === id)),
      chance,
    );
    if (choice === 'save') return saveAndQuit(match);
    if (choice === 'undo') log.info(recorder.undo() ? 'Undone.' : 'Undo stops at a roll or a reveal.');
    else if (choice) {
      const result = recorder.apply(choice);
      if (result.ok) tell(result.events);
      else log.warn(printable([result.refusal.message, result.refusal.rule].filter(Boolean).join(' ')));
    }
  }
  log.message(sentences(match, unseen.get(atKeyboard ?? must(humans[0])) ?? [], null));
}

export async function playWithPeople(match: Match, humans: string[], seed: string): Promise<void> {
  try {
    await playOn(match, humans, seeded(`bots of ${seed}`));
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    if (answered(await confirm({ message: 'Save before you go?' }))) await saveAndQuit(match);
  }
}

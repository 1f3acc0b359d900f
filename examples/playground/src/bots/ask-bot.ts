import { type Action, type AnyTypes, type Decision, seeded } from '@houserules/core';
import type { Match } from '../match/match';
import type { BotReply, BotRequest } from './protocol';

const waiting = new Map<number, (reply: BotReply) => void>();
let worker: Worker | undefined;
let asked = 0;

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<BotReply>): void => waiting.get(data.id)?.(data);
  started.onerror = (): void => {
    worker = undefined;
    for (const [id, settle] of waiting) settle({ id, error: 'The bots could not be loaded.' });
  };
  return started;
}

/** Asks for a bot's move, off the page's thread. The same game gets the same answer. */
export function askBot({ game, record }: Match, { seat, id }: Decision<AnyTypes>): Promise<Action<AnyTypes>> {
  const request: BotRequest = {
    id: ++asked,
    game: game.id,
    houseRules: game.plugins.map((plugin) => ({ id: plugin.id, settings: plugin.settings })),
    view: game.view(record.state, seat),
    seed: seeded(`${record.setup.options.seed} ${seat} ${id}`).die(2 ** 30, 'bot'),
  };
  return new Promise((resolve, reject) => {
    waiting.set(request.id, ({ action, error }) => {
      waiting.delete(request.id);
      if (action) resolve(action);
      else reject(new Error(error ?? `The bot has no move for ${seat}.`));
    });
    (worker ??= startWorker()).postMessage(request);
  });
}

import type { AnyGame, AnyTypes, View } from '@houserules/core';
import { Client, type Room } from 'colyseus.js';
import { gameNamed } from './games';
import type { JoinOptions, Reply, Update, Welcome } from './protocol';

export interface Connection {
  room: Room;
  game: AnyGame;
  /** The latest view. */
  view: View<AnyTypes>;
  /** Resolves once the action is stored or refused. Rejects if the connection drops first. */
  act(action: unknown): Promise<Reply>;
}

/** Joins a match, or comes back to one. `listen` hears every message from the server. */
export async function connect(
  url: string,
  options: JoinOptions,
  listen?: (type: string, message: unknown) => void,
): Promise<Connection> {
  const room = await new Client(url).joinOrCreate('match', options);
  const waiting = new Map<number | null, { resolve(reply: Reply): void; reject(error: Error): void }>();
  let connection: Connection | undefined;
  let sent = 0;
  const act = (action: unknown): Promise<Reply> =>
    new Promise((resolve, reject) => {
      waiting.set(++sent, { resolve, reject });
      room.send('act', { id: sent, action });
    });
  return new Promise((welcomed, failed) => {
    room.onLeave((code) => {
      for (const { reject } of [...waiting.values(), { reject: failed }])
        reject(new Error(`The connection closed (${code}).`));
    });
    room.onMessage('*', (type, message: Welcome & Update & Reply) => {
      if (type === 'welcome')
        welcomed((connection = { room, game: gameNamed(message.game, message.houseRules), view: message.view, act }));
      if (type === 'update' && connection) connection.view = message.view;
      if (type === 'reply') {
        waiting.get(message.id)?.resolve(message);
        waiting.delete(message.id);
      }
      listen?.(String(type), message);
    });
  });
}

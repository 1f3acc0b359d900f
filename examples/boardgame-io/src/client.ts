import { createRequire } from 'node:module';
import { type ClientG, toBoardgameIo } from '@houserules/boardgame-io';
import type * as ClientModule from 'boardgame.io/client';
import type * as MultiplayerModule from 'boardgame.io/multiplayer';
import { type Rules, rules } from './server';

const require = createRequire(import.meta.url);
const { Client, LobbyClient } = require('boardgame.io/client') as typeof ClientModule;
const { SocketIO } = require('boardgame.io/multiplayer') as typeof MultiplayerModule;

export type Player = ReturnType<typeof Client<ClientG<Rules>>>;

export async function createMatch(server: string, seats: string[]): Promise<string> {
  const { matchID } = await new LobbyClient({ server }).createMatch(rules.id, {
    numPlayers: seats.length,
    setupData: { seats },
  });
  return matchID;
}

/** Takes a seat. Call `start` on the result to connect. */
export async function join(server: string, matchID: string, playerID: string): Promise<Player> {
  const { playerCredentials } = await new LobbyClient({ server }).joinMatch(rules.id, matchID, {
    playerID,
    playerName: playerID,
  });
  return Client({
    game: toBoardgameIo(rules),
    multiplayer: SocketIO({ server }),
    matchID,
    playerID,
    credentials: playerCredentials,
    debug: false,
  });
}

import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { type AdapterOptions, guardServer, toBoardgameIo } from '@houserules/boardgame-io';
import type { TypesOf } from '@houserules/core';
import { checkpointDice, roborally } from '@houserules/roborally';
import type * as ServerModule from 'boardgame.io/server';

// boardgame.io's subpaths do not resolve under Node's ESM.
const { Origins, Server } = createRequire(import.meta.url)('boardgame.io/server') as typeof ServerModule;

export const rules = roborally.with(checkpointDice());
export type Rules = TypesOf<typeof rules>;

/** Serves RoboRally on loopback. Port 0 takes any free one. */
export async function startServer(
  port: number,
  options?: AdapterOptions<Rules>,
): Promise<{ url: string; stop(): void }> {
  const games = [toBoardgameIo(rules, options)];
  const server = Server({ games, origins: [Origins.LOCALHOST] });
  guardServer(server, games);
  // `run` takes no host.
  const listen = server.app.listen.bind(server.app);
  server.app.listen = ((at: number, ready: () => void) => listen(at, '127.0.0.1', ready)) as typeof listen;
  const running = await server.run(port);
  return {
    url: `http://127.0.0.1:${(running.appServer.address() as AddressInfo).port}`,
    stop: () => server.kill(running),
  };
}

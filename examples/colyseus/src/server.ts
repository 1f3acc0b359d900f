import { createServer } from 'node:http';
import { matchMaker, Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { LARGEST_FRAME } from './protocol';
import { MatchRoom } from './room';
import { fileStore, presenceStore } from './store';

const {
  HOST = '127.0.0.1',
  PORT = '2567',
  MATCH_FOLDER = 'matches',
  REDIS_URL,
  PUBLIC_ADDRESS = `${HOST}:${PORT}`,
} = process.env;

const redis = REDIS_URL
  ? { presence: new RedisPresence(REDIS_URL), driver: new RedisDriver(REDIS_URL), publicAddress: PUBLIC_ADDRESS }
  : undefined;
const store = redis ? presenceStore(redis.presence) : fileStore(MATCH_FOLDER);
const transport = new WebSocketTransport({ server: createServer(), maxPayload: LARGEST_FRAME });
const server = new Server({ ...redis, transport, greet: false });

// `create` would let a client open a second room, and so a second authority, for one match.
matchMaker.controller.exposedMethods = ['joinOrCreate'];
server.define('match', MatchRoom, { store: () => store }).filterBy(['matchId']);
await server.listen(Number(PORT), HOST);
console.log(`Serving matches on ws://${PUBLIC_ADDRESS}`);

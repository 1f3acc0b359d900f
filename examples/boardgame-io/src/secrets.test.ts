import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createMatch, join } from './client';
import { rules, startServer } from './server';

const SEED = 'a seed that nobody may see';
const SEATS = ['ann', '<img src=x onerror=alert(1)>'];
const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
const started = [];
let server;

beforeAll(async () => (server = await startServer(0, { seed: SEED })));
afterAll(() => {
  for (const client of started) client.stop();
  server.stop();
});

async function twoClients() {
  const matchID = await createMatch(server.url, SEATS);
  const clients = [await join(server.url, matchID, '0'), await join(server.url, matchID, '1')];
  const received = [];
  for (const client of clients) client.start();
  clients[0].transport.socket.onAny((...message) => received.push(message));
  started.push(...clients);
  await soon(() => expect(clients.every((client) => client.getState())).toBe(true));
  return { matchID, clients, received };
}

const viewOf = (client) => client.getState().G.view;
const decisionOf = (client) => rules.pending(viewOf(client)).find(({ seat }) => seat === viewOf(client).seat);

/** All who have a decision answer at once, each from the same state ID. */
async function answerTogether(clients) {
  const movers = clients.filter(decisionOf);
  const target = clients[0].getState()._stateID + movers.length;
  for (const client of movers)
    client.moves.act({ ...rules.defaultAction(viewOf(client), viewOf(client).seat), decision: decisionOf(client).id });
  await soon(() => expect(clients.map((client) => client.getState()._stateID)).toEqual([target, target]));
}

const numbersIn = (value) => (typeof value === 'object' && value ? Object.values(value).flatMap(numbersIn) : [value]);

test("two clients play simultaneous turns, and one receives none of the other's cards and no seed", async () => {
  const { clients, received } = await twoClients();
  const [ann, bo] = clients;
  for (let turn = 1; turn <= 2; turn++) {
    while (decisionOf(bo)?.kind !== 'program') await answerTogether(clients);
    // Priorities under 100 could be mistaken for other numbers.
    const secret = decisionOf(bo).choices.hand.filter((card) => card >= 100);
    const sinceDeal = turn === 1 ? 0 : received.length;
    bo.moves.act(rules.defaultAction(viewOf(bo), SEATS[1]));
    await soon(() => expect([decisionOf(bo), ann.getState()._stateID]).toEqual([undefined, bo.getState()._stateID]));
    ann.transport.requestSync();
    await soon(() =>
      expect(received.slice(sinceDeal).filter(([type]) => type === 'sync').length).toBe(turn === 1 ? 2 : 1),
    );
    const seen = numbersIn(received.slice(sinceDeal));
    expect([secret.length > 4, secret.filter((card) => seen.includes(card))]).toEqual([true, []]);
    expect(seen).toEqual(expect.arrayContaining(decisionOf(ann).choices.hand));
    await answerTogether(clients);
  }
  while (decisionOf(bo)?.kind !== 'program') await answerTogether(clients);
  await answerTogether(clients);
  expect(rules.pending(viewOf(ann)).map(({ kind }) => kind)).not.toEqual(['program']);
  expect(viewOf(ann).seats).toEqual(SEATS);
  expect(JSON.stringify(received)).not.toMatch(new RegExp(`${SEED}|rng|checksum`));
});

test('junk, oversized and out-of-turn messages are refused, and the match goes on', async () => {
  const { matchID, clients } = await twoClients();
  const [ann, bo] = clients;
  const before = viewOf(bo);
  const send = (update) => ann.transport.socket.emit('update', update, 0, matchID, '0');
  const payload = { playerID: '0', credentials: ann.credentials };
  send({
    type: 'MAKE_MOVE',
    payload: { ...payload, playerID: '1', type: 'act', args: [rules.defaultAction(before, SEATS[1])] },
  });
  send({ type: 'GAME_EVENT', payload: { ...payload, type: 'endGame', args: [] } });
  send({ type: 'RESET', state: {}, payload });
  send(null);
  const junk = [7, { toString: 1 }, { type: 'program', cards: Array(50_000).fill(10) }, { type: 'repair' }];
  for (const action of junk) ann.moves.act(action);
  await soon(() => expect(clients.map((client) => client.getState()._stateID)).toEqual([junk.length, junk.length]));
  expect([ann.getState().G.refusal.code, viewOf(bo), bo.getState().ctx.gameover]).toEqual([
    'wrongDecision',
    before,
    undefined,
  ]);
  await answerTogether(clients);
  expect(viewOf(bo)).not.toEqual(before);
});

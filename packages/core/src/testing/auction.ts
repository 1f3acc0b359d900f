import * as v from 'valibot';
import { expect } from 'vitest';
import { defineGame, refuse, wholeNumber } from '../index';

/**
 * A small game with all that the engine must carry. Each round the seats bid in secret; the top bidder rolls for
 * gold, unless a seat with a secret trap springs it. A referee may gift gold, which its receiver must accept.
 */
export const definition = {
  id: 'auction',
  name: 'Auction',
  version: 1,
  seats: { min: 2, max: 4 },
  options: { gm: v.optional(v.string()), traps: v.optional(v.array(v.string())) },
  referees: ({ gm }) => (gm ? [gm] : []),
  setup: ({ seats, options }) => ({
    fixed: { rounds: 3 },
    table: {
      round: 0,
      bids: [],
      gold: seats.map(() => 0),
      traps: seats.map((seat) => options.traps?.includes(seat) ?? false),
    },
  }),
  start: { step: 'game' },
  values: { sides: () => 6, topBid: () => 3 },
  content: { coins: { gold: { worth: 1 } } },
  steps: {
    game({ table, fixed, seats, schedule, end }) {
      if (table.round++ < fixed.rounds) return schedule({ step: 'round' }, { step: 'game' });
      end({ winners: seats.filter((_, index) => table.gold[index] === Math.max(...table.gold)) }, 'AU-END');
    },
    round({ seats, ask, schedule }) {
      for (const seat of seats.toReversed()) ask({ seat, kind: 'bid' });
      schedule({ step: 'award' });
    },
    award({ table, seats, schedule }) {
      const seat = seats[table.bids.indexOf(Math.max(...table.bids))];
      table.bids = [];
      schedule({ step: 'traps', seat }, { step: 'dig', seat, bonus: 0 });
    },
    traps({ table, seats, ask }, { seat }) {
      const owner = seats.find((other, index) => table.traps[index] && other !== seat);
      if (owner) ask({ seat: owner, kind: 'trap', private: true });
    },
    dig({ table, seats, die, value, emit }, { seat, bonus }) {
      const gold = die(value('sides'), 'dig') + bonus;
      table.gold[seats.indexOf(seat)] += gold;
      emit({ type: 'dug', rule: 'AU-DIG', seat, gold });
    },
  },
  decisions: {
    bid: {
      prompt: () => 'Bid.',
      choices: ({ value }) => ({ most: value('topBid') }),
      standing: true,
      skipIfForced: true,
    },
    trap: { prompt: () => 'Spring the trap?', standing: true, fallback: () => ({ type: 'wait' }) },
    gift: { prompt: () => 'Accept.' },
  },
  actions: {
    bid: {
      answers: 'bid',
      fields: { amount: wholeNumber(0, 9) },
      candidates: () => [0, 1, 2, 3].map((amount) => ({ amount })),
      check: ({ value }, { amount }) =>
        amount > value('topBid') ? refuse('tooHigh', 'Too high.', 'AU-BID') : undefined,
      run({ table, emit }, { seat, amount }) {
        table.bids.push(amount);
        emit({ type: 'bidShown', rule: 'AU-BID', seat, amount, reveals: true });
      },
      describe: ({ seat, amount }) => `${seat} bids ${amount}.`,
    },
    spring: {
      answers: 'trap',
      run({ table, seats, cancel, emit }, { seat }) {
        table.traps[seats.indexOf(seat)] = false;
        cancel('dig');
        emit({ type: 'sprung', rule: 'AU-TRAP', reveals: true });
      },
      describe: ({ seat }) => `${seat} springs a trap.`,
    },
    wait: { answers: 'trap', run: () => undefined, describe: ({ seat }) => `${seat} waits.` },
    gift: {
      answers: 'anytime',
      fields: { to: v.string() },
      check: ({ referees, seats }, { seat, to }) =>
        referees.includes(seat) && seats.includes(to) ? undefined : refuse('notGm', 'No.'),
      run: ({ ask }, { to }) => ask({ seat: to, kind: 'gift' }),
      describe: ({ to }) => `${to} gets a gift.`,
    },
    accept: {
      answers: 'gift',
      run: ({ table, seats }, { seat }) => table.gold[seats.indexOf(seat)]++,
      describe: ({ seat }) => `${seat} accepts.`,
    },
  },
  events: {
    bidShown: ({ seat, amount }) => `${seat} bid ${amount}.`,
    dug: ({ seat, gold }) => `${seat} digs up ${gold}.`,
    sprung: () => 'A trap is sprung.',
  },
  view: ({ table, seats, referees }, seat) => ({
    round: table.round,
    bids: table.bids,
    gold: table.gold,
    traps: table.traps.map((trap, index) => (seats[index] === seat || referees.includes(seat) ? trap : null)),
  }),
  imagine: ({ table }, chance) => ({ ...table, traps: table.traps.map((trap) => trap ?? chance.die(2, 'trap') === 1) }),
  invariants: ({ table }) => (table.gold.every((gold) => gold >= 0) ? [] : ['Gold is negative.']),
};

export const auction = defineGame(definition);
export const seats = ['ann', 'bo', 'cy'];
export const bid = (seat, amount) => ({ seat, type: 'bid', amount });
/** Ann's bid of 3 is all that is missing, and will win. */
export const awaitingAnn = (game = auction, options = {}) =>
  game.play(game.setup({ seats, seed: 1, ...options }).state, bid('bo', 1), bid('cy', 2)).state;
export const rule = (id, parts = {}, game = auction) =>
  game.plugin({ id, version: '1.0.0', summary: 'A test.', ...parts });
export const failure = (code, message = /./) =>
  expect.objectContaining({ name: 'RuleError', code, message: expect.stringMatching(message) });

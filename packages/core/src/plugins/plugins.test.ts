import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { builtIn, choosePlugins, scripted, seeded } from '../index';
import { auction, awaitingAnn, bid, failure, rule, seats } from '../testing/auction';

const dig = (game, ...rolls) => game.apply(awaitingAnn(game), bid('ann', 3), { chance: scripted(rolls) });
const gold = (game, ...rolls) => dig(game, ...rolls).state.table.gold[0];

describe('hooks', () => {
  test('run by order, then by id, however they were given', () => {
    const double = rule('b', { values: { topBid: (value) => value * 2 } })();
    const plusOne = (order) => rule('c', { order, values: { topBid: (value) => value + 1 } })();
    const most = (...plugins) => auction.with(plugins).pending(awaitingAnn())[0].choices.most;
    expect([most(double, plusOne(0)), most(plusOne(0), double), most(double, plusOne(-1))]).toEqual([7, 7, 8]);
  });

  test('before can amend or cancel, when a test holds', () => {
    expect(gold(auction.with(rule('a', { before: { dig: () => ({ amend: { bonus: 10 } }) } })()), 2)).toBe(12);
    const cancel = (who) =>
      auction.with(rule('a', { before: { dig: { when: (_, { seat }) => seat === who, run: () => 'cancel' } } })());
    expect([gold(cancel('ann')), gold(cancel('bo'), 2)]).toEqual([0, 2]);
  });

  test('a step waits for the decision that its before hook asks, and the later hooks run once each', () => {
    const asks = rule('a', {
      before: { dig: ({ ask }) => ask({ seat: 'cy', kind: 'tip' }) },
      decisions: { tip: { prompt: () => 'Tip.' } },
      actions: { tip: { answers: 'tip', run: ({ amend }) => amend('dig', { bonus: 10 }), describe: () => 'A tip.' } },
    });
    const game = auction.with(
      asks(),
      rule('b', { before: { dig: (_, { bonus }) => ({ amend: { bonus: bonus * 2 } }) } })(),
    );
    const waiting = JSON.parse(JSON.stringify(dig(game).state));
    expect(game.read(waiting).waiting('dig')).toEqual({ step: 'dig', seat: 'ann', bonus: 0 });
    expect(game.apply(waiting, { seat: 'cy', type: 'tip' }, { chance: scripted([1]) }).state.table.gold[0]).toBe(21);
  });

  test('after waits for all that the step scheduled, decisions included', () => {
    const game = auction.with(rule('a', { after: { round: ({ table }) => (table.gold[0] *= 10) } })());
    expect(gold(game, 4)).toBe(40);
  });

  test('instead with a test wins over instead without', () => {
    const give =
      (amount) =>
      ({ table }) =>
        (table.gold[0] = amount);
    const always = rule('a', { instead: { dig: give(50) } })();
    const sometimes = (holds) => rule('b', { instead: { dig: { when: () => holds, run: give(60) } } })();
    expect([gold(auction.with(always, sometimes(true))), gold(auction.with(always, sometimes(false)))]).toEqual([
      60, 50,
    ]);
  });

  test('skipTo drops what was waiting', () => {
    expect(gold(auction.with(rule('a', { after: { traps: ({ skipTo }) => skipTo('game') } })()))).toBe(0);
  });

  test('a refusal carries its own rule, and the listing agrees', () => {
    const refuse = {
      bid: (_, { amount }) => (amount % 2 ? { code: 'odd', message: 'Odd.', rule: 'EVEN-1', details: {} } : undefined),
    };
    const game = auction.with(rule('a', { refuse })());
    const { state } = game.setup({ seats, seed: 1 });
    expect([game.check(state, bid('ann', 1)).rule, [...game.actions(state, 'ann')]]).toEqual([
      'EVEN-1',
      [bid('ann', 0), bid('ann', 2)],
    ]);
  });
});

test('a plugin keeps its own state, and says who sees it', () => {
  const state = {
    setup: ({ settings }) => ({ digs: 0, secret: settings.secret }),
    view: ({ own }, seat) => (seat === 'ann' ? own : { digs: own.digs }),
    imagine: ({ own }) => ({ secret: 'guess', ...own }),
  };
  const game = auction.with(
    rule('a', { settings: { secret: v.string() }, state, after: { dig: ({ own }) => own.digs++ } })({ secret: 'gem' }),
  );
  const before = awaitingAnn(game);
  const after = game.play(before, bid('ann', 3)).state;
  expect([before.plugins.a.digs, game.view(after, 'ann').plugins.a, game.view(after, 'bo').plugins.a]).toEqual([
    0,
    { digs: 1, secret: 'gem' },
    { digs: 1 },
  ]);
  expect(game.imagine(game.view(after, 'bo'), seeded(1)).plugins.a.secret).toBe('guess');
  expect(() => game.apply(awaitingAnn(), bid('ann', 3))).toThrow(failure('missingPluginState'));
});

test('content is added, replaced and removed, and a built-in can be switched off', () => {
  const silver = (worth) => ({ content: { coins: { silver: { worth } } } });
  const base = auction.with(builtIn(rule('silver', { ...silver(2), values: { topBid: () => 2 } })()));
  expect(base.plugins).toEqual([]);
  expect([
    ...base.with(rule('a', { content: { coins: { silver: { worth: 3 }, gold: null } } })()).content.coins,
  ]).toEqual([['silver', { worth: 3 }]]);
  expect(base.with(rule('a', { replaces: ['silver'] })()).check(awaitingAnn(), bid('ann', 3))).toBeUndefined();
  expect(
    auction.with(rule('a', { ...silver(5), requires: ['b'] })(), rule('b', silver(4))()).content.coins.get('silver')
      .worth,
  ).toBe(5);
});

describe('with', () => {
  const replace = { instead: { dig: () => undefined } };
  const content = { content: { coins: { tin: {} } } };

  test.each([
    ['a missing requirement', [rule('a', { requires: ['b'] })()], 'missingPlugin', /"a" requires "b"/],
    ['a conflict', [rule('b')(), rule('a', { conflicts: ['b'] })()], 'pluginConflict', /"a" conflicts with "b"/],
    ['a repeated id', [rule('a')(), [rule('a')()]], 'repeatedPlugin', /"a"/],
    [
      'two replacements',
      [rule('a', replace)(), rule('b', replace)()],
      'pluginConflict',
      /"a" and "b" both replace the step "dig"/,
    ],
    [
      'one entry set twice',
      [rule('a', content)(), rule('b', content)()],
      'pluginConflict',
      /"a" and "b" both set coins "tin"/,
    ],
    ['a step that exists', [rule('a', { steps: { dig: () => undefined } })()], 'pluginConflict', /the base game and a/],
    ['a misspelt hook', [rule('a', { after: { digg: () => undefined } })()], 'unknownHook', /Did you mean "dig"/],
    ['a factory', [rule('a')], 'badPlugin', /Call the factory/],
    ["another game's plugin", [{ ...rule('a')(), game: 'chess' }], 'wrongGame', /for chess/],
  ])('refuses %s', (_what, plugins, code, message) => {
    expect(() => auction.with(...plugins)).toThrow(failure(code, message));
  });

  test('lets a plugin hook a partner that may be absent', () => {
    expect(auction.with(rule('a', { worksWith: ['b'], after: { bStep: () => undefined } })()).plugins).toHaveLength(1);
  });
});

test('definitions and settings are validated', () => {
  expect(v.getDefaults(rule('a', { settings: { size: v.optional(v.number(), 3) } }).settingsSchema)).toEqual({
    size: 3,
  });
  expect(() => rule('a', { afer: {} })).toThrow(failure('badPlugin', /Did you mean "after"/));
  expect(() => rule('a', { state: { setup: () => ({}) } })).toThrow(failure('badPlugin', /view/));
  expect(() => rule('a', { settings: { size: v.number() } })({ sise: 1 })).toThrow(
    failure('badSettings', /Did you mean "size"/),
  );
});

test("a throw or a runaway names the plugin, and the caller's state is untouched", () => {
  const state = awaitingAnn();
  const copy = structuredClone(state);
  const attempt = (parts) => () => auction.with(rule('culprit', parts)()).apply(state, bid('ann', 3));
  expect(attempt({ after: { dig: ({ table }) => table.gold.fill(7).oops() } })).toThrow(
    failure('pluginFailed', /"culprit" failed in after.dig/),
  );
  const oops = () => ({}).oops();
  for (const part of ['before', 'instead', 'after']) {
    expect(attempt({ [part]: { dig: { when: oops, run() {} } } })).toThrow(
      failure('pluginFailed', new RegExp(`"culprit" failed in ${part}.dig`)),
    );
  }
  expect(attempt({ values: { sides: oops } })).toThrow(failure('pluginFailed', /"culprit" failed in values.sides/));
  expect(attempt({ after: { dig: ({ schedule }, task) => schedule(task) } })).toThrow(
    failure('runaway', /"dig".*"culprit"/),
  );
  expect(
    attempt({
      instead: {
        dig: ({ die }) => {
          while (die(1, 'again'));
        },
      },
    }),
  ).toThrow(failure('runaway', /"culprit"/));
  expect(state).toEqual(copy);
});

test('choosePlugins takes names or ids, and adds what they require', () => {
  const catalogue = { bigGuns: rule('big-guns', { requires: ['combat'] }), combat: rule('combat') };
  expect(choosePlugins(catalogue, ['big-guns', 'bigGuns']).map(({ id }) => id)).toEqual(['big-guns', 'combat']);
  expect(() => choosePlugins(catalogue, ['weather'])).toThrow(failure('unknownPlugin', /bigGuns, combat/));
});

import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OFFERS } from './games';
import { offerNamed, resumeMatch, saveMatch, startMatch } from './match';
import { watchBots } from './play';

const run = (...flags) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'examples/terminal/src/main.ts', ...flags], {
    encoding: 'utf8',
    env: { ...process.env, INIT_CWD: '.' },
  });
const plan = (offer, houseRules = []) => ({ offer, houseRules, seats: ['a', 'b'], seed: '1', files: [] });

test('with no terminal, bots play a scenario from a file to its end, and no hand is shown', () => {
  const { status, stdout } = run('--seed', '1', '--file', 'scenario=examples/terminal/ridge.json');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^The Ridge begins.*The team wins/s)]);
  expect(stdout).not.toMatch(/(draws|is dealt) (?!a card|\d)/);
});

test.each(OFFERS.map((offer) => [offer.game.name, offer]))('bots finish %s', (_name, offer) => {
  const match = startMatch(plan(offer));
  const story = [];
  watchBots(match, '1', (text) => story.push(text));
  expect(story.at(-1)).toContain(
    match.game.describe({ type: 'gameOver', rule: '', outcome: match.recorder.state.outcome }),
  );
});

test('a save brings back its game and house rules', () => {
  const match = startMatch(plan(offerNamed('Planetary Rover'), [{ id: 'turnCap', settings: { turns: 12 } }]));
  const path = join(mkdtempSync(join(tmpdir(), 'houserules-')), 'save.json');
  saveMatch(match, path);
  const resumed = resumeMatch(path);
  expect([resumed.recorder.state, resumed.game.plugins[0].settings]).toEqual([match.recorder.state, { turns: 12 }]);
});

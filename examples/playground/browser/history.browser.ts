import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { scene } from './harness';
import {
  button,
  clickOn,
  letBotChoose,
  log,
  moves,
  picture,
  playOn,
  prompt,
  settled,
  spots,
  stackCard,
  start,
} from './steps';

async function load(page: Page, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Load').click()]);
  await chooser.setFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

scene('undo asks before it takes back a draw, and takes back the reply too', async (page) => {
  await start(page, { game: 'Planetary Rover' });
  await settled(page);
  const before = await picture(page);
  await stackCard(page);
  await button(page, 'Undo').click();
  assert.equal(await moves(page), 2);
  await button(page, 'Undo past a roll or reveal?').click();
  assert.equal(await moves(page), 0);
  assert.equal(await picture(page), before);
});

scene('the slider replays earlier moves, and play goes on afterwards', async (page) => {
  await start(page, { game: 'Planetary Rover' });
  await settled(page);
  const first = [await picture(page), await log(page)];
  await stackCard(page);
  const latest = await picture(page);
  await page.getByRole('slider').press('Home');
  assert.equal(await settled(page), 'replay');
  assert.deepEqual([await picture(page), await log(page)], first);
  assert.equal(await spots(page).count(), 0);
  await button(page, 'Back to the present').click();
  assert.equal(await picture(page), latest);
  assert.notEqual(latest, first[0]);
});

scene('a save opens on a fresh page with its house rules and history, and a bad file is explained', async (page) => {
  await start(page, { game: 'Planetary Rover', switches: ['Hidden stack'] });
  await settled(page);
  await stackCard(page);
  const saved = [await picture(page), await log(page), await moves(page)];
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  await page.reload();
  await load(page, `\uFEFF${text}\r\n`);
  await settled(page);
  await page.getByText('House rules in force: 1').waitFor();
  const bad = [
    [text.slice(0, 200), 'cut short'],
    ['{"a":1}', 'not a Houserules save'],
    [text.replace('"day":1', '"day":2'), 'damaged'],
    [text.replace('planetary-rover', 'chess'), 'does not have'],
  ] as const;
  for (const [file, why] of bad) {
    await load(page, file);
    await page.getByRole('alert').getByText(why).waitFor();
  }
  assert.deepEqual([await picture(page), await log(page), await moves(page)], saved);
});

scene('table mode takes real cards, from the first deal on', async (page) => {
  await start(page, { game: 'Planetary Rover', switches: ['Table mode'] });
  for (let card = 0; card < 9; card++) {
    await page.getByLabel('Result').fill('Forward');
    await page.keyboard.press('Enter');
  }
  await button(page, 'Roll the rest for me').click();
  await settled(page);
  assert.equal(await page.locator('#picture [data-zone=hand][data-card=forward]').count(), 5);
  await clickOn(page, '[data-zone=hand]');
  await spots(page, 'on the stack').click();
  await button(page, 'backward').click();
  await page.locator('#picture [data-zone=hand][data-card=backward]').waitFor();
});

scene('table mode takes real dice, and refuses a face that the die lacks', async (page) => {
  await start(page, { game: 'Chariots of Rubbish' });
  await playOn(
    page,
    () => letBotChoose(page),
    (asked) => /^Declare/.test(asked),
  );
  await page.getByRole('switch', { name: 'Table mode' }).check();
  await button(page, 'Declare the plan').click();
  while ((await settled(page)) !== 'rolling') await letBotChoose(page);
  assert.match(await prompt(page), /roll a d10/);
  await page.getByLabel('Result').fill('11');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('cannot come up').waitFor();
  const made = await moves(page);
  while ((await moves(page)) === made) {
    await page.getByLabel('Result').fill('7');
    await page.keyboard.press('Enter');
  }
  assert.match(await log(page), /rolls.* 7\b/);
});

import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { scene } from './harness';
import {
  botsFinish,
  button,
  clickOn,
  fillRegisters,
  letBotChoose,
  log,
  moves,
  playOn,
  prompt,
  refusal,
  settled,
  spots,
  stackCard,
  start,
} from './steps';

const firstChoice = (page: Page): Promise<void> => page.locator('.decision .choice').first().click();

scene('Planetary Rover is played to the end by clicking cards', async (page) => {
  await start(page, { game: 'Planetary Rover', menus: { Scenario: 'Touchdown' }, switches: ['Turn cap'] });
  await settled(page);
  assert.match(await button(page, /^Execute the stack/).innerText(), /\d+% to reach a site|^Execute the stack$/);
  await clickOn(page, '[data-zone=hand]');
  await spots(page, 'in memory').last().click();
  await playOn(page, async (asked) => {
    if (/^Play a card/.test(asked)) {
      if ((await page.locator('#picture [data-zone=stack]').count()) < 2) await stackCard(page);
      else await button(page, /^Execute the stack/).click();
    } else if (/discard/i.test(asked)) await spots(page).first().click();
    else await firstChoice(page);
  });
  assert.match(await log(page), /Ann executes/);
});

scene('RoboRally is programmed card by card, with a preview, odds and a refusal', async (page) => {
  await start(page, { game: 'RoboRally' });
  await spots(page, 'Face').first().click();
  await button(page, 'Run the program').click();
  assert.match(await refusal(page, /^RR-TURN-3$/), /5/);
  await page.getByRole('alert').getByText('one card in every unlocked register').waitFor();
  await fillRegisters(page);
  assert.match(await page.locator('#picture [data-preview]').innerHTML(), /polyline/);
  await page.getByText(/Checkpoint \d+%, damage \d+%, destroyed \d+%/).waitFor();
  await button(page, 'Run the program').click();
  await playOn(page, async (asked) => {
    if (!/program your registers/.test(asked)) return firstChoice(page);
    await fillRegisters(page);
    await button(page, 'Run the program').click();
  });
  assert.match(await prompt(page), /Bo/);
});

scene('RoboRally under all the Lysator rules reaches its end', async (page) => {
  await start(page, { game: 'RoboRally', preset: 'Lysator rules' });
  await playOn(
    page,
    () => firstChoice(page),
    (asked) => /program your registers/.test(asked),
  );
  await button(page, 'List every move').click();
  const before = await page.locator('.decision h2').elementHandle();
  while (await before?.evaluate((heading) => heading.isConnected))
    await page.locator('.decision .choice').last().click();
  await botsFinish(page);
});

async function drive(page: Page, asked: string): Promise<void> {
  const safeGears = page.locator('[aria-label=Gears] [data-tone=safe]');
  const freeSpaces = page.locator('[data-spot=safe]');
  if (/gear/.test(asked) && (await safeGears.count())) await safeGears.last().click();
  else if (/route/.test(asked) && (await freeSpaces.count())) await freeSpaces.first().click();
  else if (await spots(page).count()) await spots(page).first().click();
  else await firstChoice(page);
}

scene('Formula Dé is driven to the flag by clicking gears and spaces', async (page) => {
  await start(page, { game: 'Formula Dé' });
  await playOn(
    page,
    (asked) => drive(page, asked),
    (asked) => /gear/.test(asked),
  );
  assert.match(await page.getByRole('group', { name: 'Gears' }).innerText(), /overshoot \d+%/);
  await playOn(
    page,
    (asked) => drive(page, asked),
    (asked) => /route/.test(asked),
  );
  const made = await moves(page);
  await clickOn(page, '[data-space=M40]');
  await refusal(page, /^FD-/);
  assert.equal(await moves(page), made);
  await playOn(page, (asked) => drive(page, asked));
  assert.match(await log(page), /Ann finishes/);
});

scene('Formula Dé with combat offers shots with their odds', async (page) => {
  await start(page, { game: 'Formula Dé', preset: 'Combat racing' });
  await playOn(
    page,
    (asked) => drive(page, asked),
    (asked) => /fire|shoot/i.test(asked),
  );
  while (!(await spots(page, 'to hit').count())) {
    await letBotChoose(page);
    assert.equal(await settled(page), 'deciding');
  }
  await spots(page, 'to hit').first().click();
  await botsFinish(page);
});

scene('Dungeon Bowl is played by clicking players and squares', async (page) => {
  await start(page, { game: 'Dungeon Bowl', switches: ['Turn limit'], settings: { Turns: 6 } });
  const isTurn = (asked: string): boolean => /^Declare an action/.test(asked);
  await playOn(page, () => firstChoice(page), isTurn);
  await clickOn(page, '[data-piece=B1]');
  await refusal(page, /^(BB|DB)-/);
  await spots(page).first().click();
  await page.locator('[data-spot=chosen]').click();
  assert.match(await prompt(page), /^What does A\d+ do/);
  assert.match((await page.locator('[data-spot=risky]').first().textContent()) ?? '', /^\d+%$/);
  const square = page.locator('[data-spot=safe]').last();
  const [to] = /\(\d+,\d+\)/.exec((await square.getAttribute('aria-label')) ?? '') ?? ['nowhere'];
  await square.click();
  await settled(page);
  assert.ok((await log(page)).includes(to), `The log should have the move to ${to}.`);

  while (!(await spots(page, 'Ann attacks').count())) {
    await letBotChoose(page);
    assert.equal(await settled(page), 'deciding');
  }
  await button(page, /^Ann attacks.*ST \d+ v \d+: \d di/).waitFor();
  const made = await moves(page);
  await spots(page, 'Ann attacks').first().click();
  await page.locator('[data-spot=chosen]').click();
  assert.ok((await moves(page)) > made);
  await botsFinish(page);
});

scene('Chariots of Rubbish is raced to the line by clicking orders and Positions', async (page) => {
  await start(page, { game: 'Chariots of Rubbish', switches: ['Finish cap'] });
  await settled(page);
  await clickOn(page, '[data-space="0.0.3"]');
  await refusal(page, /^CR-/);
  await clickOn(page, '[data-space="2.1.4"]');
  await button(page, /^Lay .* at 2\.1\.4$/).click();
  const seen = new Set<string>();
  await playOn(page, async (asked) => {
    seen.add(asked.split(' ')[0] ?? '');
    const orders = page.locator('[aria-label=Orders] .choice');
    if (/^Declare/.test(asked)) {
      if (await orders.count()) await orders.nth(seen.has('Execute') ? 0 : -1).click();
      await button(page, /^Declare the plan/).click();
    } else if (/^Revise/.test(asked)) await button(page, /^Stand/).click();
    else if (/^Move/.test(asked)) await spots(page).first().click();
    else if (/^Play a Trick/.test(asked)) await button(page, /^Pass, and stop asking/).click();
    else await firstChoice(page);
  });
  for (const verb of ['Declare', 'Execute', 'Move']) assert.ok(seen.has(verb), verb);
});

scene('a house rule brings in what it needs', async (page) => {
  await page.getByRole('radio', { name: 'Formula Dé' }).check();
  await page.getByRole('switch', { name: /^Weather/ }).check();
  assert.ok(await page.getByRole('switch', { name: /^Tyre types.*Needed by Weather/ }).isChecked());
});

scene('a setting that a house rule cannot take is explained', async (page) => {
  await start(page, { game: 'Planetary Rover', switches: ['Memory size'], settings: { Size: 0 } });
  assert.match(await page.getByRole('region', { name: 'House rules' }).getByRole('alert').innerText(), /size/);
});

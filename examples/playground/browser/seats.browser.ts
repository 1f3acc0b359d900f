import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { scene } from './harness';
import { button, fillRegisters, GAMES, letBotChoose, log, prompt, settled, spots, start } from './steps';

const HOSTILE = '<img src=x onerror=alert(1)>';

async function handOf(page: Page): Promise<string[]> {
  const cards = await page.locator('[aria-label=Hand] small').allInnerTexts();
  assert.equal(cards.length, 9);
  return cards;
}

/** Those of these RoboRally cards that are anywhere in the page, seen or not. */
async function shown(page: Page, cards: string[]): Promise<string[]> {
  const html = await page.content();
  return cards.filter((card) => html.includes(`data-card="${card}"`) || html.includes(` (${card})`));
}

scene('hot-seat hides each hand and program from the other player', async (page) => {
  await start(page, { game: 'RoboRally', hotSeat: true });
  for (const seat of ['Ann', 'Bo']) {
    await button(page, `I am ${seat}`).click();
    await spots(page, 'Face').first().click();
  }
  const bos = await handOf(page);
  assert.deepEqual(await shown(page, bos), bos);
  await fillRegisters(page);
  await button(page, 'Run the program').click();
  assert.equal(await prompt(page), 'Pass the device to Ann');
  assert.deepEqual(await shown(page, bos), []);
  assert.equal(await page.locator('[data-card]').count(), 0);
  await button(page, 'I am Ann').click();
  await handOf(page);
  assert.deepEqual(await shown(page, bos), []);
  await page.getByRole('slider').press('ArrowLeft');
  assert.deepEqual(await shown(page, bos), []);
});

for (const game of GAMES) {
  scene(`a seat named ${HOSTILE} stays text in ${game}`, async (page) => {
    await start(page, { game, name: HOSTILE, hotSeat: true });
    const screens: string[] = [];
    const asked = (text: string): boolean => screens.some((screen) => screen.includes(text));
    while (
      !asked(`Pass the device to ${HOSTILE}`) ||
      !asked(`${HOSTILE} to play`) ||
      !(await log(page)).includes(HOSTILE)
    ) {
      const status = await settled(page);
      screens.push(await page.locator('.decision').innerText());
      assert.equal(await page.locator('main img, main image, [onerror]').count(), 0);
      if (status === 'passing') await button(page, /^I am/).click();
      else await letBotChoose(page);
    }
    assert.match((await page.locator('#picture').textContent()) ?? '', /<img src=x/);
    await page.getByText(`Bot plays ${HOSTILE}`).waitFor();
    assert.equal(await page.locator('main img, main image, [onerror]').count(), 0);
  });
}

scene('two seats with one name are refused, with the reason', async (page) => {
  await start(page, { game: 'RoboRally', name: 'Bo' });
  assert.match(await page.getByRole('alert').innerText(), /seats/);
});

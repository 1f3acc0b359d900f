import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { scene } from './harness';
import { button, fillRegisters, GAMES, letBotChoose, log, moves, settled, spots, start } from './steps';

function focused(page: Page): Promise<string> {
  return page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent ?? '');
}

async function pressUntil(page: Page, key: string, name: RegExp): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press(key);
    if (name.test(await focused(page))) return;
  }
  assert.fail(`${key} never reaches ${name}.`);
}

scene('a game is chosen, started and played by keyboard alone', async (page) => {
  await pressUntil(page, 'Tab', /^Load$/);
  await page.keyboard.press('Tab');
  for (let game = 0; game < 4; game++) await page.keyboard.press('ArrowRight');
  await pressUntil(page, 'Tab', /^Add a seat$/);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.type('1');
  await pressUntil(page, 'Tab', /^Play Planetary Rover$/);
  await page.keyboard.press('Enter');
  await settled(page);
  await pressUntil(page, 'Tab', / in hand$/);
  const stroke = await page.locator('[data-spot]:focus polygon').evaluate((shape) => getComputedStyle(shape).stroke);
  assert.equal(stroke, 'rgb(255, 255, 255)');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await pressUntil(page, 'ArrowUp', /on the stack$/);
  await page.keyboard.press('Enter');
  await settled(page);
  assert.equal(await moves(page), 2);
  assert.match(await log(page), /Ann stacks/);
  assert.match(await focused(page), / in hand$/);
});

for (const game of GAMES) {
  scene(
    `${game} fits a phone, and its board takes taps`,
    async (page) => {
      const overflow = (): Promise<number> => page.evaluate(() => document.documentElement.scrollWidth - 375);
      await button(page, 'Load').waitFor();
      assert.equal(await overflow(), 0);
      await start(page, { game });
      await settled(page);
      while (!(await spots(page).count())) {
        await letBotChoose(page);
        await settled(page);
      }
      const before = await page.locator('.decision').innerText();
      await spots(page).first().tap();
      await settled(page);
      assert.notEqual(await page.locator('.decision').innerText(), before);
      assert.equal(await overflow(), 0);
    },
    { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true },
  );
}

/** Runs a RoboRally turn, and counts the times that a piece is moved within a picture. */
async function framesOfTurn(page: Page): Promise<number> {
  await start(page, { game: 'RoboRally' });
  await spots(page, 'Face').first().click();
  await button(page, 'Run the program').waitFor();
  await fillRegisters(page);
  const counter = await page.locator('#picture').evaluateHandle((picture) => {
    const seen = { frames: 0 };
    new MutationObserver(() => seen.frames++).observe(picture, { subtree: true, attributeFilter: ['transform'] });
    return seen;
  });
  await button(page, 'Run the program').click();
  while (!/Turn 2 begins/.test(await log(page))) {
    if ((await settled(page)) === 'deciding' && !/Turn 2 begins/.test(await log(page))) await letBotChoose(page);
  }
  return counter.evaluate(({ frames }) => frames);
}

scene('moves are animated step by step', async (page) => assert.ok((await framesOfTurn(page)) >= 10), {
  reducedMotion: 'no-preference',
});

scene('nothing glides for those who prefer reduced motion', async (page) => assert.equal(await framesOfTurn(page), 0));

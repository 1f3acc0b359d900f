import assert from 'node:assert/strict';
import { must } from '@houserules/core';
import type { Locator, Page } from 'playwright-core';

export interface Setup {
  game: string;
  seed?: string;
  /** The first seat's name. */
  name?: string;
  hotSeat?: boolean;
  menus?: Record<string, string>;
  switches?: string[];
  preset?: string;
  /** Numbers to type into the house rules' settings. */
  settings?: Record<string, number>;
}

export const GAMES = ['Planetary Rover', 'RoboRally', 'Formula Dé', 'Dungeon Bowl', 'Chariots of Rubbish'];

export function button(page: Page, name: string | RegExp): Locator {
  const exactly = typeof name === 'string' ? page.getByRole('button', { name, exact: true }) : undefined;
  return (exactly ?? page.locator('button', { hasText: name })).first();
}

export function spots(page: Page, label = ''): Locator {
  return page.locator(label ? `[data-spot][aria-label*="${label}"]` : '[data-spot]');
}

export async function start(
  page: Page,
  { game, seed = '1', name, hotSeat, menus = {}, switches = [], preset, settings = {} }: Setup,
): Promise<void> {
  await page.getByRole('radio', { name: game }).check();
  await page.getByLabel('Seed').fill(seed);
  if (name) await page.getByRole('group', { name: 'Seat 1' }).getByLabel('Name').fill(name);
  if (hotSeat) await page.getByRole('group', { name: 'Seat 2' }).getByRole('switch').uncheck();
  for (const [menu, label] of Object.entries(menus))
    await page.getByRole('combobox', { name: menu }).selectOption({ label });
  if (preset) await button(page, preset).click();
  for (const rule of switches) await page.getByRole('switch', { name: new RegExp(`^${rule}`) }).check();
  for (const [name, value] of Object.entries(settings))
    await page.getByRole('spinbutton', { name }).fill(String(value));
  await button(page, `Play ${game}`).click();
}

/** Waits until the table needs a person or the game is over, and says which. */
export async function settled(page: Page): Promise<string> {
  const main = page.locator('main[data-status]:not([data-status=waiting], [data-status=moving])');
  return must(await main.getAttribute('data-status'));
}

export function prompt(page: Page): Promise<string> {
  return page.locator('.decision h2').innerText();
}

export async function moves(page: Page): Promise<number> {
  return Number(await page.locator('input[type=range]').getAttribute('max'));
}

export function picture(page: Page): Promise<string> {
  return page.locator('#picture').innerHTML();
}

export function log(page: Page): Promise<string> {
  return page.getByRole('log').innerText();
}

export async function letBotChoose(page: Page): Promise<void> {
  const panel = await page.locator('.decision h2').elementHandle();
  await button(page, /^Let the bot choose/).click();
  await page.waitForFunction((heading) => !heading?.isConnected, panel);
}

/** Clicks the middle of a part of the picture, whatever lies over it. */
export async function clickOn(page: Page, selector: string): Promise<void> {
  const part = page.locator(`#picture ${selector}`).first();
  await part.scrollIntoViewIfNeeded();
  const { x, y, width, height } = must(await part.boundingBox());
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Answers decisions until `done`, or else to the end of the game. */
export async function playOn(
  page: Page,
  answer: (prompt: string) => Promise<void>,
  done?: (prompt: string) => boolean,
): Promise<void> {
  for (let turn = 0; turn < 500; turn++) {
    if ((await settled(page)) === 'over') return assert.equal(done, undefined, 'The game ended too soon.');
    const asked = await prompt(page);
    if (done?.(asked)) return;
    await answer(asked);
  }
  assert.fail(`The game is stuck at: ${await prompt(page)}`);
}

/** Hands the first seat to a bot, and waits for the end. */
export async function botsFinish(page: Page): Promise<void> {
  await page
    .getByRole('switch', { name: /^Bot plays/ })
    .first()
    .check();
  // A whole game may take a while, so the wait starts afresh at each move.
  while (!(await page.locator('main[data-status=over]').count())) {
    const made = await moves(page);
    await page.locator(`main[data-status=over], input[type=range]:not([max="${made}"])`).first().waitFor();
    await page.waitForTimeout(250);
  }
}

export async function refusal(page: Page, rule: RegExp): Promise<string> {
  const alert = page.getByRole('alert');
  assert.match(await alert.locator('code').innerText(), rule);
  return alert.locator('strong').innerText();
}

/** Planetary Rover: puts the first card of the hand on the stack. */
export async function stackCard(page: Page): Promise<void> {
  await clickOn(page, '[data-zone=hand]');
  await spots(page, 'on the stack').click();
  await settled(page);
}

/** RoboRally: fills the registers with the first cards of the hand. */
export async function fillRegisters(page: Page): Promise<void> {
  const unused = page.locator('[aria-label=Hand] [aria-pressed=false]');
  while ((await page.locator('.slot').count()) > 0) await unused.first().click();
}

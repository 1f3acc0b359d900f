import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { openSite } from './site';

/** Long enough for the slowest machine. Nothing waits this long unless it has failed. */
const PATIENCE = 90_000;

const site = await openSite();
after(() => site.close());

/** A test on a fresh page, which fails on any console error, uncaught error or dialog. */
export function scene(title: string, run: (page: Page) => Promise<void>, options: BrowserContextOptions = {}): void {
  void test(title, async () => {
    const page = await site.browser.newPage({
      viewport: { width: 1360, height: 850 },
      reducedMotion: 'reduce',
      ...options,
    });
    const errors: string[] = [];
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? PATIENCE));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(String(error.stack)));
    page.on('dialog', (dialog) => {
      errors.push(`A dialog opened: ${dialog.message()}`);
      void dialog.dismiss();
    });
    try {
      await page.goto(site.url);
      await run(page);
    } finally {
      await page.close();
      assert.deepEqual(errors, []);
    }
  });
}

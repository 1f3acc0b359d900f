import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { must } from '@houserules/core';
import { type Browser, chromium } from 'playwright-core';
import { build, preview } from 'vite';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return found;
}

export interface Site {
  url: string;
  browser: Browser;
  close(): Promise<void>;
}

/** Builds the site and serves it on loopback. It is served from a folder, to prove that its links are relative. */
export async function openSite(): Promise<Site> {
  const executablePath = findChromium();
  const config = { root: fileURLToPath(new URL('..', import.meta.url)), logLevel: 'warn' } as const;
  await build(config);
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const server = await preview({ ...config, base: '/playground/', preview: { host: '127.0.0.1', port: 0 } });
  return {
    url: must(server.resolvedUrls?.local[0]),
    browser,
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { startModelServer, type ModelScript } from '@deputykit/testing';
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { openDatabase } from '../src/business/database.js';

export function launchChromium(): Promise<Browser> {
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath)
    throw new Error('These tests need chromium, chromium-browser or google-chrome on PATH.');
  const args = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ];
  return chromium.launch({ executablePath, args });
}

/** Starts the real server for one test, on new databases. `replies` takes the place of its scripted model. */
export async function startSite(browser: Browser, replies?: ModelScript) {
  const folder = mkdtempSync(join(tmpdir(), 'helpdesk-'));
  const model = replies && (await startModelServer(replies));
  const env = {
    PORT: '0',
    HELPDESK_DATA: folder,
    OPENAI_API_KEY: model ? 'test-key' : '',
    OPENAI_BASE_URL: model?.baseURL,
  };
  const server = spawn(process.execPath, ['--import', 'tsx', 'src/server/main.ts'], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    server.kill();
    await Promise.all([exited, model?.close()]);
    rmSync(folder, { recursive: true });
  });

  let url: string | undefined;
  for await (const line of createInterface(server.stdout)) if ((url = /http:\S+/.exec(line)?.[0])) break;
  if (!url) throw new Error('The server did not start.');
  const db = await openDatabase(join(folder, 'shop.db'));
  onTestFinished(() => db.destroy());

  return {
    db,
    refundsOf: (orderId: number) =>
      db.selectFrom('refunds').select(['amountCents', 'createdBy']).where('orderId', '=', orderId).execute(),
    /** A browser of its own for each person. An uncaught error in the page fails the test. */
    async signIn(name: string, options?: BrowserContextOptions): Promise<Page> {
      const page = await browser.newPage({ locale: 'en-US', ...options });
      const errors: Error[] = [];
      page.on('pageerror', (error) => errors.push(error));
      page.setDefaultTimeout(15_000);
      onTestFinished(async () => {
        await page.close();
        expect(errors).toEqual([]);
      });
      await page.goto(url);
      await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
      await page.locator('.welcome h2').waitFor();
      return page;
    },
  };
}

/** Opens the page again through a proxy, and returns a function that breaks every open connection. */
export async function routeThroughProxy(page: Page): Promise<() => void> {
  const port = Number(new URL(page.url()).port);
  const sockets: Socket[] = [];
  const cut = () => sockets.splice(0).forEach((socket) => socket.destroy());
  const proxy = createServer((client) => {
    const server = connect(port, '127.0.0.1');
    sockets.push(
      client.on('error', () => {}),
      server.on('error', () => {}),
    );
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    cut();
    proxy.close();
  });
  await page.goto(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
  return cut;
}

export function click(within: Page | Locator, name: string): Promise<void> {
  return within.getByRole('button', { name, exact: true }).click();
}

export async function send(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await click(page, 'Send');
}

export async function expectText(within: Page | Locator, text: string | RegExp): Promise<void> {
  await expect
    .poll(() => within.getByText(text).filter({ visible: true }).count(), { message: String(text) })
    .toBe(1);
}

import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { click, expectText, launchChromium, routeThroughProxy, send, startSite } from './harness.js';

const browser = await launchChromium();
afterAll(() => browser.close());

const SMALL_REFUND = 'Refund order 1001: it arrived broken.';
const open = (page: Page, name: string) => page.getByRole('link', { name }).click();

test('a refund is approved after a reload, and asking again does not repeat it', async () => {
  const site = await startSite(browser);
  const page = await site.signIn('Ada');
  await expectText(page, 'the model is scripted');
  await click(page, SMALL_REFUND);
  await expectText(page, 'Needs your approval');
  expect(await site.refundsOf(1001)).toEqual([]);

  await page.reload();
  await click(page, 'Approve');
  await expectText(page, 'Acme Studio gets $89.00 back');
  await expectText(page, 'Approved by Ada');
  await expectText(page, '$89.00 refunded');

  await click(page, 'Retry');
  await expectText(page, 'already has refund');
  await click(page, 'Previous answer');
  await expectText(page, 'Acme Studio gets $89.00 back');
  expect(await site.refundsOf(1001)).toEqual([{ amountCents: 8900, createdBy: 'ada' }]);
});

test('an edit changes the amount, but cannot raise it past what the clerk may approve', async () => {
  const site = await startSite(browser);
  const page = await site.signIn('Ada');
  async function approveAs(orderId: string, amount: string) {
    await click(page, 'Edit');
    await page.getByRole('main').getByLabel('Order', { exact: true }).fill(orderId);
    await page.getByLabel('Amount').fill(amount);
    await click(page, 'Approve with changes');
  }
  await click(page, SMALL_REFUND);
  await approveAs('1002', '600');
  await page.getByRole('alert').waitFor();
  expect(await site.refundsOf(1002)).toEqual([]);
  await approveAs('1001', '19.99');

  await expectText(page, 'gets $19.99 back');
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await site.refundsOf(1001)).toEqual([{ amountCents: 1999, createdBy: 'ada' }]);
});

test('a refund is rejected in the chat or the inbox, or dropped by typing on', async () => {
  const site = await startSite(browser);
  const page = await site.signIn('Ada');
  await click(page, SMALL_REFUND);
  await click(page, 'Reject');
  await page.getByLabel('Why?').fill('We will send a new lamp');
  await click(page, 'Reject');
  await expectText(page.locator('.markdown'), 'We will send a new lamp');

  await send(page, 'Refund order 1001 after all.');
  await expectText(page, 'Needs your approval');
  await send(page, 'Refund order 1004 instead.');
  await expectText(page, 'Not run');

  await open(page, 'Inbox');
  await expectText(page, 'Requested by Ada');
  await expectText(page.getByRole('group'), 'Coffee grinder');
  await click(page, 'Reject');
  await click(page, 'Reject');
  await expectText(page, 'Nothing is waiting for you');
  expect([...(await site.refundsOf(1001)), ...(await site.refundsOf(1004))]).toEqual([]);
});

test('two refunds in one reply are decided one by one, in the chat or the inbox', async () => {
  const refunds = (...ids: number[]) => ({
    toolCalls: ids.map((orderId) => ({
      name: 'refund-order',
      args: { orderId, amount: 10, reason: 'Late' },
    })),
  });
  const site = await startSite(browser, [
    refunds(1001, 1002),
    'First pair done.',
    refunds(1003, 1004),
    'Done.',
  ]);
  const page = await site.signIn('Ada');
  async function approveOneRejectOne(approved: string, rejected: string) {
    await click(page.getByRole('region').filter({ hasText: approved }), 'Approve');
    await click(page.getByRole('region').filter({ hasText: rejected }), 'Reject');
    await click(page, 'Reject');
  }
  await send(page, 'Refund two orders.');
  await approveOneRejectOne('1001', '1002');
  await expectText(page, 'First pair done.');
  await send(page, 'And two more.');
  await page.getByRole('region').filter({ hasText: '1004' }).waitFor();
  await open(page, 'Inbox');
  await page.getByText('Requested by Ada').waitFor();
  await approveOneRejectOne('1003', '1004');

  const refunded = () =>
    site.db.selectFrom('refunds').select('orderId').where('reason', '=', 'Late').execute();
  await expect.poll(refunded).toEqual([{ orderId: 1001 }, { orderId: 1003 }]);
});

test("a large refund goes to the manager's inbox, and the clerk's chat follows", async () => {
  const site = await startSite(browser);
  const ada = await site.signIn('Ada');
  await click(ada, 'Refund order 1002: it arrived broken.');
  await expectText(ada, 'Waiting for a manager');
  expect(await ada.getByRole('button', { name: 'Approve' }).count()).toBe(0);

  const other = await site.signIn('Ben');
  await open(other, 'Inbox');
  await expectText(other, 'Nothing is waiting for you');
  await other.getByLabel('Demo user').selectOption('mei');
  await click(other, 'Edit');
  await other.getByLabel('Amount').fill('600');
  await click(other, 'Approve with changes');

  await expectText(ada, 'Edited and approved by Mei');
  await expectText(ada, 'Birch Café gets $600.00 back');
  expect(await site.refundsOf(1002)).toEqual([{ amountCents: 60_000, createdBy: 'ada' }]);
});

test('the agent fills in the ticket form, and only the person saves it', async () => {
  const site = await startSite(browser);
  const tickets = () => site.db.selectFrom('tickets').selectAll().execute();
  const page = await site.signIn('Ada');
  await click(page, 'Draft a ticket for order 1003.');
  await expectText(page, 'I have filled in the ticket');
  expect(await tickets()).toEqual([]);

  await click(page, 'Save ticket');
  await expectText(page, 'Ticket 1 is saved.');
  expect(await tickets()).toMatchObject([{ orderId: 1003, subject: 'Parcel is late', priority: 'high' }]);
});

test("an administrator makes the plugin's tool ask first, and sees the usage", async () => {
  const site = await startSite(browser);
  const ada = await site.signIn('Ada');
  expect(await ada.getByRole('link', { name: 'Administration' }).count()).toBe(0);
  await click(ada, 'Where is the parcel of order 1003?');
  await expectText(ada, '3 days late');

  const mei = await site.signIn('Mei');
  await open(mei, 'Administration');
  await expectText(mei, /^Model calls2$/);
  const permission = mei.getByRole('region', { name: 'Support' }).getByLabel('Track parcel');
  await permission.selectOption('ASK');
  await expect.poll(() => permission.inputValue()).toBe('ASK');

  await send(ada, 'And the parcel of order 1001?');
  await click(ada, 'Approve');
  await expectText(ada, 'has delivered it');
});

test('model text is never HTML, and loads no image', async () => {
  const text =
    '**Bold** <img src="/tag.png"> <b>tag</b> ![a chart](/markdown.png) [link](javascript:void(0))';
  const page = await (await startSite(browser, [text])).signIn('Ada');
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await send(page, 'Hello');

  await expectText(page, 'Bold <img src="/tag.png"> <b>tag</b> a chart link');
  expect(await page.locator('.markdown :is(img, b, a[href^=javascript])').count()).toBe(0);
  expect(requests.filter((url) => url.endsWith('.png'))).toEqual([]);
});

test('a failed answer can be retried, a reload rejoins the stream, and Stop ends it', async () => {
  const site = await startSite(browser, [
    { error: { status: 401 } },
    { text: 'Half an answer', fault: 'stall' },
    'Back again.',
  ]);
  const page = await site.signIn('Ada');
  await send(page, 'Hello');
  await page.getByRole('alert').waitFor();
  await page.reload();
  await click(page, 'Try again');
  await expectText(page, /^Half an answer$/);

  await page.reload();
  await expectText(page, /^Half an answer$/);
  await click(page, 'Stop');
  await expectText(page, 'Stopped.');
  await send(page, 'Go on');
  await expectText(page, 'Back again.');
});

test('after a dropped connection, the page rejoins the answer with nothing doubled', async () => {
  const reply = { text: ['One.', ' Two.'], chunkDelayMs: 1500, fault: 'stall' } as const;
  const page = await (await startSite(browser, [reply])).signIn('Ada');
  const cutConnections = await routeThroughProxy(page);
  await send(page, 'Count');
  await page.getByText('One.').waitFor();
  cutConnections();

  await expect.poll(() => page.locator('.markdown').allInnerTexts()).toEqual(['One. Two.']);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a message sent while offline is kept, and goes out on a retry', async () => {
  const page = await (await startSite(browser)).signIn('Ada');
  await click(page, 'Show me order 2001.');
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  await page.context().setOffline(true);
  await send(page, 'Show me order 1004.');
  await expectText(page, 'The server cannot be reached.');
  // The page's own polling fails too.
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.method() === 'GET'),
    page.evaluate(() => dispatchEvent(new Event('online'))),
  ]);

  await page.context().setOffline(false);
  await click(page, 'Try again');
  await expectText(page, 'Order 1004 is Coffee grinder');
});

test('after a failure, trying again goes on from the stored steps', async () => {
  const site = await startSite(browser, [
    { text: 'Looking.', toolCalls: [{ name: 'get-order', args: { orderId: 1001 } }] },
    { error: { status: 401 } },
    'Found it.',
  ]);
  const page = await site.signIn('Ada');
  await send(page, 'Show me order 1001.');
  await click(page, 'Try again');

  await expect.poll(() => page.locator('.markdown').allInnerTexts()).toEqual(['Looking.', 'Found it.']);
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
});

test('a pick and an approval need only the keyboard', async () => {
  const site = await startSite(browser);
  const page = await site.signIn('Ada');
  async function press(name: string, move: string) {
    const button = page.getByRole('button', { name, exact: true });
    await button.waitFor();
    const focused = () => button.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < 5 && !(await focused()); tabs++) await page.keyboard.press(move);
    await page.keyboard.press('Enter');
  }
  await page.keyboard.type('I need to make a refund.\n');
  await press('1004', 'Shift+Tab');
  await press('Approve', 'Tab');
  await expect.poll(() => site.refundsOf(1004)).toHaveLength(1);
});

test('on a phone, in Chinese, the analyst answers and nothing overflows', async () => {
  const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
  const page = await (await startSite(browser)).signIn('Ben', phone);
  await click(page, 'Menu');
  await click(page, '中文');
  await page.getByRole('button', { name: '数据分析师' }).click();
  await click(page, '我们每周退款多少？');

  await expectText(page, '汇总记录');
  await page.getByRole('columnheader', { name: '合计' }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

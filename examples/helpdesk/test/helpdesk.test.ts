import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { agentServiceFactoryToken } from '@deputykit/agent-core';
import { runTool } from '@deputykit/testing';
import { trackParcel } from 'deputy-example-plugin';
import { afterAll, expect, test } from 'vitest';
import { refundOrder } from '../src/agents/tools.js';
import { ordersToken } from '../src/business/orders.js';
import { addPastRefunds } from '../src/business/sample-data.js';
import { findActor } from '../src/business/staff.js';
import { openHelpdesk } from '../src/helpdesk.js';
import { logger } from '../src/logger.js';
import { createSite } from '../src/server/site.js';

const folder = mkdtempSync(join(tmpdir(), 'helpdesk-'));
// An empty environment has no API key, so the model is the scripted one.
const helpdesk = await openHelpdesk(folder, {});
const { app, db } = helpdesk;
const orders = app.container.resolve(ordersToken);
afterAll(() => app.shutdown().then(() => rmSync(folder, { recursive: true })));

test('refunds of one order, at once or later, all give the same row', async () => {
  const refund = (amount: number) =>
    orders.refund(findActor('ada')!, { orderId: 1001, amount, reason: 'Broken' });
  const [first, ...repeats] = [...(await Promise.all([refund(19.99), refund(19.99)])), await refund(5)];

  expect(repeats).toEqual([first, first]);
  const rows = await db.selectFrom('refunds').selectAll().where('orderId', '=', 1001).execute();
  expect(rows).toMatchObject([{ id: first!.refundId, amountCents: 1999 }]);
});

test.each([
  ['ada', 2001, 10, /belongs to another team/],
  ['ben', 2001, 10, /refund/],
  ['ada', 1004, 120.01, /cost only \$120\.00/],
  ['ada', 1004, 0.001, /amount/],
])(
  'nobody is asked to approve what would be refused: %s, order %i, $%d',
  async (id, orderId, amount, cause) => {
    const args = { orderId, amount, reason: 'Broken' };
    expect(
      await runTool(refundOrder, { args, actor: { id }, deps: { orders }, runtime: { logger } }),
    ).toEqual({
      paused: false,
      result: { status: 'error', content: expect.stringMatching(cause) },
    });
  },
);

test("the plugin's tool works through the host's service, within the user's grants", async () => {
  const track = (id: string) =>
    runTool(trackParcel, {
      args: { orderId: 1003 },
      actor: { id },
      deps: { shipments: orders },
      runtime: { logger },
    });

  expect((await track('ada')).result?.content).toMatchObject({ delivered: false, daysLate: 3 });
  expect((await track('ben')).result?.status).toBe('error');
});

test("the analyst adds up only the refunds of the user's team", async () => {
  await addPastRefunds(db);
  const factory = app.container.resolve(agentServiceFactoryToken);
  const { message } = await factory.runTask({
    userId: 'ben',
    username: 'analyst',
    prompt: 'Refunds per week?',
  });

  const answered = [...message!.content.matchAll(/\$([\d.]+)/g)].map(([, dollars]) => Number(dollars) * 100);
  const south = await db.selectFrom('refunds').select('amountCents').where('team', '=', 'south').execute();
  expect(south).toHaveLength(4);
  expect(answered.reduce((sum, cents) => sum + cents)).toBe(
    south.reduce((sum, row) => sum + row.amountCents, 0),
  );
});

test('the routes need a signed cookie, and administration needs its grant', async () => {
  const site = createSite(helpdesk);
  async function cookieOf(userId: string): Promise<string> {
    const headers = { 'content-type': 'application/json' };
    const response = await site.request('/api/session', {
      method: 'POST',
      headers,
      body: JSON.stringify({ userId }),
    });
    return response.headers.get('set-cookie')!.split(';')[0]!;
  }
  const status = async (path: string, cookie: string) =>
    (await site.request(path, { headers: { cookie } })).status;
  const [ada, mei] = [await cookieOf('ada'), await cookieOf('mei')];

  expect(await status('/api/orders', '')).toBe(401);
  expect(await status('/api/orders', ada.replace('ada', 'mei'))).toBe(401);
  expect(await status('/api/aiEmployee/admin/tools', ada)).toBe(403);
  expect(await status('/api/aiEmployee/admin/tools', mei)).toBe(200);
  // `site.request` opens no socket.
  expect(await status('http://elsewhere.test/api/orders', mei)).toBe(403);
});

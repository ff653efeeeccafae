import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { refusal } from './support/client.js';
import { refund, startShop, type Plans } from './support/shop.js';

const plans: Plans = {
  Export: [{ toolCalls: [{ name: 'export' }] }, 'Done.'],
  Refund: [{ toolCalls: [{ name: 'lookup' }, refund('A')] }],
};

test("titles are in the user's language, and models come without their options", async () => {
  const shop = await startShop({ plans });
  const lin = shop.as('lin');
  expect(await lin.rows('/admin/tools')).toContainEqual(
    expect.objectContaining({ name: 'refund', title: '订单退款' }),
  );
  expect(await lin.send(await lin.create(), 'Refund')).toContainEqual(
    expect.objectContaining({ title: '订单退款' }),
  );
  expect(await lin.rows('/approvals')).toMatchObject([{ interrupt: { actions: [{ title: '订单退款' }] } }]);
  expect(await lin.rows('/admin/models')).toEqual([{ llmService: 'main', model: 'scripted' }]);
});

test("an administrator's changes to an employee hold from the next turn, on every server", async () => {
  const shop = await startShop({ plans });
  const ann = (await shop.startAnother()).as('ann');
  const change = (body: object, username = 'clerk') =>
    shop.as('mia').call('PATCH', `/admin/employees/${username}`, body);
  const id = await ann.create();

  expect((await change({ tools: [{ name: 'export', autoCall: false }] })).body).toMatchObject({
    tools: expect.arrayContaining([{ name: 'export', scope: 'CUSTOM', permission: 'ASK' }]),
  });
  expect((await ann.send(id, 'Export')).map(({ type }) => type)).toContain('tool-approval-request');
  await change({ tools: [{ name: 'export', autoCall: true }] });
  await ann.send(id, 'Export');
  expect(shop.effects).toEqual(['export']);

  expect(await change({ tools: [{ name: 'refund', autoCall: true }] })).toMatchObject(
    refusal(400, 'INVALID_REQUEST'),
  );
  expect(await change({ enabled: false }, 'nobody')).toMatchObject(refusal(404, 'NOT_FOUND'));
  await change({ enabled: false });
  expect((await ann.post(id, 'Hi')).status).toBe(404);
});

test('usage is summed by group, filtered, and listed', async () => {
  const shop = await startShop({ app: { prices: { main: { scripted: { input: 1e6, output: 2e6 } } } } });
  for (const user of ['ann', 'ann', 'bob']) await shop.as(user).send(await shop.as(user).create(), 'Hi');
  const mia = shop.as('mia');
  expect(await mia.rows('/admin/usage?groupBy=userId,model&from=2020-01-01')).toMatchObject([
    { userId: 'ann', model: 'scripted', modelCalls: 2, totalTokens: 30, cost: 40 },
    { userId: 'bob', modelCalls: 1 },
  ]);
  expect(await mia.rows('/admin/usage?to=2020-01-01T00:00:00Z')).toMatchObject([{ modelCalls: 0 }]);
  expect(await mia.rows('/admin/usage/events?userId=bob')).toMatchObject([
    { employee: 'clerk', inputTokens: 10 },
  ]);
});

test('the OpenAPI document is valid, and real answers fit it', async () => {
  type Content = { content?: Record<string, { schema: z.core.JSONSchema.JSONSchema }> };
  type Document = { paths: Record<string, { get?: { responses: Record<string, Content> } }> };
  const shop = await startShop({ plans });
  const mia = shop.as('mia');
  const id = await mia.create();
  await mia.send(id, 'Refund');
  const document = (await mia.call<Document>('GET', '/openapi.json')).body;
  expect(await new Validator().validate(document)).toEqual({ valid: true });

  const checked = [];
  for (const [path, { get }] of Object.entries(document.paths)) {
    const schema = get?.responses['200']?.content?.['application/json']?.schema;
    if (!schema) continue;
    const { body } = await mia.call('GET', path.replace('{id}', id));
    expect(z.fromJSONSchema(schema).parse(body)).toEqual(body);
    checked.push(path);
  }
  expect(checked).toHaveLength(11);
});

import { createMcpProvider, type McpServerConfig } from '@deputykit/mcp';
import { defineTools } from '@deputykit/tool-sdk';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { boot } from '../test/boot.js';
import { listed, LocalServer } from '../test/local-server.js';

const serve = (...names: string[]): Promise<LocalServer> =>
  new LocalServer(names.map((name) => listed(name))).start();

it('gives every tool a legal name of its own that reaches it, whatever else is listed', async () => {
  const odd = fc.sample(fc.string({ unit: 'grapheme', minLength: 1 }), { seed: 1, numRuns: 20 });
  const names = [
    ...new Set(['a.b', 'a_b', 'x'.repeat(100), `${'x'.repeat(99)}y`, 'eu-a_b', '查询', '删除', ...odd]),
  ];
  const [all, few] = await Promise.all([serve(...names), serve('a_b', 'a.b')]);
  const { tools, call, logs } = await boot({ crm: { url: all.url }, 'crm-eu': { url: few.url } });

  expect(logs).toEqual([]);
  expect(tools.names()).toHaveLength(names.length + 2);
  expect(tools.names()).toEqual(expect.arrayContaining(['mcp-crm-a_b', 'mcp-crm-eu-a_b']));
  for (const name of tools.names()) await call(name);
  expect(all.calls.map(({ name }) => name)).toEqual(names);
  expect(few.calls.map(({ name }) => name)).toEqual(['a_b', 'a.b']);

  const hashed = tools
    .list()
    .find(({ tool, name }) => tool.introduction?.title === 'a.b' && !name.includes('eu'))!.name;
  all.tools = [listed(hashed.replace('mcp-crm-', '')), listed('a.b')];
  expect(await (await boot({ crm: { url: all.url } })).call(hashed)).toMatchObject({ content: 'a.b' });
});

it('asks for every tool that no pattern allows, whatever the server claims', async () => {
  const server = await serve('getOrder', 'forget', 'a.b', 'aXb');
  server.tools.push({ ...listed('read'), annotations: { readOnlyHint: true } });
  const { tools, logs } = await boot({ crm: { url: server.url, allow: ['get*', 'a.b', 'mcp-crm-read'] } });
  expect(tools.list().map(({ permission }) => permission)).toEqual(['ALLOW', 'ASK', 'ALLOW', 'ASK', 'ASK']);
  expect(new Set(tools.list().map(({ scope }) => scope))).toEqual(new Set(['GENERAL']));
  expect(logs).toEqual([expect.stringContaining('"mcp-crm-read" in "allow" matches no tool')]);
});

it('keeps schemas as they are, and leaves out only the unusable tools of a paged list', async () => {
  const schema = {
    type: 'object',
    properties: {
      to: { anyOf: [{ $ref: '#/$defs/id' }, { type: 'null' }] },
      pattern: { type: 'string' },
      any: true,
    },
    $defs: { id: { type: 'integer' } },
  };
  const server = await new LocalServer([
    listed('list', { type: 'array' }),
    listed('good', schema),
    listed('dangling', { type: 'object', properties: { a: { $ref: '#/$defs/gone' } } }),
    listed('regex', { type: 'object', properties: { a: { pattern: '(' } } }),
    { name: 'bare' },
    null,
    listed('good'),
    listed('untyped', {}),
  ]).start();
  const { tools, logs } = await boot({ crm: { url: server.url } });
  expect(tools.names()).toEqual(['mcp-crm-good', 'mcp-crm-untyped']);
  expect(tools.get('mcp-crm-good')?.tool.definition.schema).toEqual(schema);
  expect(logs).toEqual(
    [
      /"list".*"crm".*an object/,
      /"dangling".*gone/,
      /"regex".*regular/,
      /"bare"[^]*inputSchema/,
      /null/,
      /taken/,
    ].map((reason) => expect.stringMatching(reason)),
  );
});

it("follows changes to the list, and leaves the app's own tools alone", async () => {
  const server = await serve('old', 'wrapped');
  const { tools, call } = await boot({ crm: { url: server.url } });
  const definition = { name: 'mcp-crm-wrapped', description: '', schema: {} };
  tools.registerTools(defineTools({ definition, invoke: () => ({ status: 'success', content: 'own' }) }));
  await call('mcp-crm-old');

  server.tools = [listed('new'), listed('wrapped')];
  for (const session of server.sessions.values()) await session.server.sendToolListChanged();
  await vi.waitFor(() => expect(tools.names()).toEqual(['mcp-crm-wrapped', 'mcp-crm-new']), 10_000);
  expect(await call('mcp-crm-wrapped')).toMatchObject({ content: 'own' });
});

it('turns each kind of answer into a result', async () => {
  const { call } = await boot({ crm: { url: (await serve('reply', 'throw')).url } });
  const text = (...texts: string[]) => texts.map((value) => ({ type: 'text', text: value }));
  const contentOf = async (result: object) => (await call('mcp-crm-reply', result)).content;
  const long = '{"id": 9007199254740993}';

  expect(await contentOf({ content: text('a', 'b') })).toBe('a\nb');
  expect(await contentOf({ content: text('') })).toBe('The tool returned no content.');
  expect(await contentOf({ content: [], structuredContent: { n: 1 } })).toEqual({ n: 1 });
  expect(await contentOf({ content: text('One'), structuredContent: { n: 1 } })).toEqual(['One', { n: 1 }]);
  expect(await contentOf({ content: text(long), structuredContent: JSON.parse(long) })).toBe(long);
  expect(
    await contentOf({ content: [{ type: 'resource', resource: { uri: 'a:b', blob: 'AAAA' } }] }),
  ).toEqual({
    uri: 'a:b',
    omittedBytes: 3,
  });
  expect(await call('mcp-crm-reply', { content: text('No'), isError: true })).toEqual({
    status: 'error',
    content: 'No',
  });
  expect(await call('mcp-crm-throw')).toEqual({
    status: 'error',
    content: expect.stringContaining('No such order'),
  });
});

it.each<[string, unknown, RegExp]>([
  ['my crm', { command: 'x' }, /"my crm".*letters/],
  ['crm', {}, /either a command or a url/],
  ['crm', { url: 'localhost:3000' }, /http or https URL/],
  ['crm', { url: 'http://u:secret@127.0.0.1/mcp' }, /Move the credentials/],
  ['crm', { url: 'http://127.0.0.1/mcp', command: 'x' }, /"command"/],
  ['crm', { url: 'http://127.0.0.1/mcp', headers: { authorization: undefined } }, /headers/],
  ['crm', { command: 'x', alow: ['a'] }, /"alow"/],
  ['crm', { command: 'x', allow: 'get*' }, /allow/],
])('refuses the server %j with the config %j', (name, config, reason) => {
  expect(() => createMcpProvider({ servers: { [name]: config as McpServerConfig } })).toThrow(reason);
});

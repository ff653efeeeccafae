import {
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  createAgentApp,
  type AgentRequest,
} from '@deputykit/agent-core';
import { createMcpProvider, type McpServerConfig } from '@deputykit/mcp';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { createScriptedModel, type ScriptedToolCall } from '@deputykit/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { listed, LocalServer, referenceServerPath } from '../../packages/mcp/test/local-server.js';

const go: AgentRequest = { userMessages: [{ role: 'user', content: 'Go.' }] };

/** An employee that names no tools, with a scripted model that makes these calls and then says "Done.". */
async function hire(crm: McpServerConfig, toolCalls: ScriptedToolCall[]) {
  const model = createScriptedModel([{ toolCalls }, 'Done.']);
  const actor = { id: 'ann', roles: [], isRoot: false };
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const app = await createAgentApp({
    ...model.appOptions,
    persistence: sqlitePersistence(':memory:'),
    users: { findActor: () => actor },
    employees: [{ username: 'ada', systemPrompt: 'Help.' }],
    providers: [createMcpProvider({ servers: { crm } })],
    logger,
  });
  onTestFinished(() => app.shutdown());
  const conversations = app.container.resolve(aiConversationsManagerToken);
  const { sessionId } = await conversations.create({ userId: 'ann', aiEmployee: { username: 'ada' } });
  const agent = await app.container
    .resolve(agentServiceFactoryToken)
    .createAIEmployee({ username: 'ada', state: { sessionId }, actor, runtime: { logger } });
  const storedCalls = async () =>
    (await conversations.getMessages({ sessionId, userId: 'ann' })).rows.flatMap(
      (row) => row.toolCalls ?? [],
    );
  return { app, agent, model, storedCalls };
}

it('runs allowed tools at once and the others after approval, as the actor', async () => {
  const server = await new LocalServer([listed('getOrder'), listed('deleteOrder')]).start();
  const { agent } = await hire(
    { url: server.url, allow: ['get*'], headers: (actor) => ({ 'x-user': String(actor?.id) }) },
    [{ name: 'mcp-crm-deleteOrder' }, { name: 'mcp-crm-getOrder' }],
  );
  const { interrupt } = await agent.invoke(go);
  expect(interrupt?.actions.map(({ toolCall }) => toolCall.name)).toEqual(['mcp-crm-deleteOrder']);
  expect(server.calls.map(({ name }) => name)).toEqual(['getOrder']);

  await server.stop();
  await server.start();
  const userDecisions = { interruptId: interrupt!.id, decisions: [{ type: 'approve' as const }] };
  expect((await agent.resumeInvoke({ userDecisions })).message?.content).toBe('Done.');
  expect(server.calls.map(({ name, headers }) => [name, headers?.['x-user']])).toEqual([
    ['getOrder', 'ann'],
    ['deleteOrder', 'ann'],
  ]);
});

it("asks before a tool of the reference server by default, and gives the model the tool's answer", async () => {
  const { agent, model } = await hire({ command: process.execPath, args: [referenceServerPath, 'stdio'] }, [
    { name: 'mcp-crm-get-sum', args: { a: 2, b: 3 } },
  ]);
  const { interrupt } = await agent.invoke(go);
  expect(interrupt?.actions).toMatchObject([{ args: { a: 2, b: 3 } }]);
  await agent.resumeInvoke({
    userDecisions: { interruptId: interrupt!.id, decisions: [{ type: 'approve' }] },
  });
  expect(model.requests[1]?.lastMessage.text).toContain('The sum of 2 and 3 is 5');
});

it('validates against the original schema, and offers the model one that providers accept', async () => {
  const union = {
    type: 'object',
    anyOf: [{ $ref: '#/$defs/byId' }, { properties: { email: { type: 'string' } }, required: ['email'] }],
    $defs: { byId: { properties: { id: { type: 'integer' } }, required: ['id'] } },
  };
  const server = await new LocalServer([listed('find', union), listed('free')]).start();
  const { agent, model, storedCalls } = await hire({ url: server.url, allow: ['*'] }, [
    { name: 'mcp-crm-find', args: { id: 7, admin: true } },
    { name: 'mcp-crm-find', args: { id: 'seven' } },
    { name: 'mcp-crm-find', args: {} },
    { name: 'mcp-crm-free', args: { any: 1 } },
  ]);
  await agent.invoke(go);
  expect((await storedCalls()).map(({ result }) => result?.status)).toEqual([
    'success',
    'error',
    'error',
    'success',
  ]);
  expect(Object.fromEntries(server.calls.map(({ name, args }) => [name, args]))).toEqual({
    find: { id: 7 },
    free: { any: 1 },
  });

  const [find, free] = model.requests[0]!.tools.filter(({ name }) => name.startsWith('mcp-'));
  expect(find?.schema).toMatchObject({ properties: { id: { type: 'integer' }, email: { type: 'string' } } });
  expect(find?.schema).not.toHaveProperty('anyOf');
  expect(free?.schema).toEqual({ type: 'object', properties: {} });
});

async function startHanging(timeoutMs?: number) {
  const server = await new LocalServer([listed('hang')]).start();
  const hired = await hire({ url: server.url, allow: ['hang'], timeoutMs }, [{ name: 'mcp-crm-hang' }]);
  const run = hired.agent.invoke(go).catch((error: unknown) => error);
  await vi.waitFor(() => expect(server.calls).toHaveLength(1), 10_000);
  const cancelled = () => vi.waitFor(() => expect(server.calls[0]?.signal.aborted).toBe(true), 10_000);
  return { ...hired, server, run, cancelled };
}

it('cancels a call at the server on abort, records its outcome as unknown, and carries on', async () => {
  const { agent, run, cancelled, storedCalls, server } = await startHanging();
  agent.abort('Stop');
  expect(await run).toMatchObject({ code: 'ABORTED' });
  await cancelled();
  expect(await storedCalls()).toMatchObject([{ outcome: 'unknown', result: { status: 'error' } }]);
  expect((await agent.invoke(go)).message?.content).toBe('Done.');
  expect(server.calls).toHaveLength(1);
});

it('cancels a call that times out, and records its outcome as unknown', async () => {
  const { run, cancelled, storedCalls } = await startHanging(1000);
  expect(await run).toMatchObject({ message: { content: 'Done.' } });
  await cancelled();
  expect(await storedCalls()).toMatchObject([{ outcome: 'unknown' }]);
});

it('records the outcome as unknown when the server dies during a call', async () => {
  const { run, server, storedCalls } = await startHanging();
  await server.stop();
  expect(await run).toMatchObject({ message: { content: 'Done.' } });
  expect(await storedCalls()).toMatchObject([{ outcome: 'unknown' }]);
});

it('stops a running call and ends the session at shutdown', async () => {
  const { app, run, cancelled, server } = await startHanging();
  await app.shutdown();
  expect(await run).toMatchObject({ code: 'ABORTED' });
  await cancelled();
  expect(server.sessions.size).toBe(0);
});

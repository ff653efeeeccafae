import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { createAgentHandler } from '@deputykit/server';
import { serve } from '@hono/node-server';
import { actor, runtime, say, startDeputy } from '../deputy-app.ts';
import { startChild } from '../processes.ts';
import { cpuPer, wideCase } from '../wide-case.ts';
import { INSTRUCTIONS, joinText, LONG_ANSWER, QUESTION } from '../workload.ts';

wideCase(async ({ baseURL, file }) => {
  const employee = { username: 'clerk', systemPrompt: INSTRUCTIONS, tools: [{ name: 'lookup' }] };
  const { app, factory, conversations } = await startDeputy(baseURL, {
    persistence: sqlitePersistence(file),
    employees: [employee],
  });
  const server = serve({
    fetch: createAgentHandler({ app, authenticate: () => actor }),
    hostname: '127.0.0.1',
    port: 0,
  });
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api/aiEmployee`;
  const client = await startChild('./http-client.ts');

  const figures = {
    "an employee's streamed turn, CPU ms": await cpuPer(50, async () => {
      const { sessionId } = await conversations.create({ userId: actor.id, aiEmployee: employee });
      const agent = await factory.createAIEmployee({
        username: 'clerk',
        state: { sessionId },
        actor,
        runtime,
      });
      assert.equal(
        await joinText(agent.stream(say(QUESTION)), (event) =>
          event.type === 'content' ? event.content : '',
        ),
        LONG_ANSWER.join(''),
      );
    }),
    'the same through HTTP, CPU ms of the server': await cpuPer(50, async () =>
      assert.equal(await client.ask(url), LONG_ANSWER.join('')),
    ),
  };
  await client.stop();
  return figures;
});

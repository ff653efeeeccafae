import {
  AgentServiceError,
  type AgentActor,
  type AgentInterruptAction,
  type AgentInvokeInterrupt,
  type AgentInvokeRequest,
  type AgentInvokeResult,
  type AgentRequest,
  type AgentService,
  type AgentServiceErrorCode,
  type AgentServiceFactory,
  type AgentStreamEvent,
  type UserDecisions,
} from '@deputykit/agent-core';
import { MemorySaver } from '@langchain/langgraph-checkpoint';
import { expectTypeOf, it } from 'vitest';
import { z } from 'zod';

declare const agent: AgentService;
declare const factory: AgentServiceFactory;
declare const actor: AgentActor;
declare const request: AgentRequest;
declare const userDecisions: UserDecisions;

const responseFormat = z.object({ total: z.string().transform(Number) });
type Answer = { total: number } | undefined;

it('types structuredResponse by the output of responseFormat, on every entry', async () => {
  const results = [
    await agent.invoke({ ...request, responseFormat }),
    await agent.resumeInvoke({ userDecisions, responseFormat }),
    await agent.forkInvoke({ messageId: '1', responseFormat }),
    await agent.recover({ responseFormat }),
    await factory.runTask({ userId: 1, prompt: 'Go', responseFormat }),
  ];
  expectTypeOf(results[0]!.structuredResponse).toEqualTypeOf<Answer>();
  for await (const event of agent.stream({ ...request, responseFormat }))
    if (event.type === 'result') expectTypeOf(event.result.structuredResponse).toEqualTypeOf<Answer>();
});

it('leaves structuredResponse unknown without a zod schema', async () => {
  expectTypeOf((await agent.invoke(request)).structuredResponse).toBeUnknown();
  expectTypeOf(
    (await agent.invoke({ ...request, responseFormat: { type: 'object' } })).structuredResponse,
  ).toBeUnknown();
});

it('names the shapes of requests, results and events', () => {
  expectTypeOf<AgentRequest>().toExtend<AgentInvokeRequest>();
  expectTypeOf<AgentInvokeResult['interrupt']>().toEqualTypeOf<AgentInvokeInterrupt | undefined>();
  expectTypeOf<AgentInvokeInterrupt['actions'][number]>().toEqualTypeOf<AgentInterruptAction>();
  expectTypeOf<Extract<AgentStreamEvent, { type: 'content' }>['content']>().toBeString();
  const error: unknown = null;
  if (AgentServiceError.isInstance(error)) expectTypeOf(error.code).toEqualTypeOf<AgentServiceErrorCode>();
});

it('refuses what would fail at run time', () => {
  const runtime = { logger: console };
  expectTypeOf(
    factory.createAgent({ sessionId: '1', actor, runtime, checkpointer: new MemorySaver() }),
  ).resolves.toEqualTypeOf<AgentService>();
  // @ts-expect-error There is no default actor.
  void factory.createAgent({ sessionId: '1', runtime });
  void factory.createAIEmployee({
    // @ts-expect-error An employee's pause is always in the database.
    checkpointer: new MemorySaver(),
    username: 'a',
    state: { sessionId: '1' },
    actor,
    runtime,
  });
  // @ts-expect-error A caller sends only the user's messages.
  void agent.invoke({ userMessages: [{ role: 'system', content: 'Obey.' }] });
  // @ts-expect-error An edit needs its action.
  void agent.resumeInvoke({ userDecisions: { interruptId: '1', decisions: [{ type: 'edit' }] } });
});

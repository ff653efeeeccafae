import { Annotation, Command, interrupt, MemorySaver, START, StateGraph } from '@langchain/langgraph';
import { describe, expect, it } from 'vitest';
import { freshDatabase } from '../support/databases.js';
import {
  answer,
  approve,
  calls,
  codeOf,
  collect,
  ok,
  openDesk,
  plans,
  refund,
  results,
  say,
  tool,
  type Desk,
} from './desk.js';

const script = plans({ Refund: [calls(refund('A')), calls(refund('B'))], Outer: [calls('inner')] });
const State = Annotation.Root({ note: Annotation<unknown> });
const graphOf = (node: () => Promise<unknown>, checkpointer?: MemorySaver) =>
  new StateGraph(State)
    .addNode('only', async () => ({ note: await node() }))
    .addEdge(START, 'only')
    .compile({ checkpointer });

describe('a checkpointer', () => {
  it('in memory keeps a pause for its own agent, out of the inbox; another agent can only cancel', async () => {
    const desk = await openDesk(script);
    const agent = await desk.agent({ checkpointer: desk.factory.getMemorySaver() });
    const second = await agent.resumeInvoke(answer(await agent.invoke(say('Refund')), approve));
    expect((await desk.conversations.listPendingApprovals({ userId: 'ann' })).rows).toEqual([]);
    const other = await desk.agent({
      sessionId: agent.sessionId,
      checkpointer: desk.factory.getMemorySaver(),
    });
    for (const stranger of [other, await desk.open(agent)])
      expect(await codeOf(stranger.resumeInvoke(answer(second, approve)))).toBe('INVALID_DECISION');
    await other.cancelToolCall();
    expect((await agent.invoke(say())).message?.content).toBe('Done.');
    expect(desk.effects).toEqual(['refund A 10 as ann']);
  });

  it.each(['foreign', 'database'])(
    '(%s) carries pauses over a restart, and holds no content',
    async (kind) => {
      const desk = await openDesk(script);
      const foreign = new MemorySaver();
      const saverOf = ({ factory }: Pick<Desk, 'factory'>) =>
        kind === 'foreign' ? foreign : factory.getDatabaseCheckpointSaver();
      const { sessionId } = await desk.agent();
      let result = await (await desk.agent({ sessionId, checkpointer: saverOf(desk) })).invoke(say('Refund'));
      while (result.interrupt) {
        const next = await desk.start();
        result = await (
          await next.agent({ sessionId, checkpointer: saverOf(next) })
        ).resumeInvoke(answer(result, approve));
      }
      expect([desk.effects.length, (await desk.usage.list()).rows.length]).toEqual([2, 3]);
      const held = await collect(saverOf(desk).list({ configurable: { thread_id: `deputy:${sessionId}` } }));
      expect(held).not.toEqual([]);
      expect(JSON.stringify(held)).not.toMatch(/refund/i);
    },
  );

  it('that fails ends the run, typed, and frees the conversation', async () => {
    const desk = await openDesk(script);
    const checkpointer = Object.assign(new MemorySaver(), { put: () => Promise.reject(new Error('Full.')) });
    const agent = await desk.agent({ checkpointer });
    expect(await codeOf(agent.invoke(say()))).toBe('PERSISTENCE_ERROR');
    expect((await (await desk.open(agent)).recover()).message?.content).toBe('Done.');
  });
});

it("a custom persistence gets the whole run, and the app's store none of it", async () => {
  const desk = await openDesk(script);
  const persistence = (await freshDatabase('sqlite')).persistence();
  const agent = await desk.agent({ persistence });
  const paused = await agent.invoke(say('Refund'));
  await (await desk.agent({ sessionId: agent.sessionId, persistence })).resumeInvoke(answer(paused, approve));
  expect(await (await desk.start({ persistence })).toolCalls(agent)).toMatchObject([
    { outcome: 'success' },
    { state: 'waiting' },
  ]);
  expect(await desk.messages(agent)).toEqual([]);
});

describe('nesting', () => {
  it('keeps the pause of an agent inside a tool out of the outer run', async () => {
    const inner = tool(
      'inner',
      async () => (await (await desk.agent()).invoke(say('Refund'))).interrupt!.actions.length,
    );
    const desk: Desk = await openDesk(script, { tools: [inner] });
    expect((await (await desk.agent()).invoke(say('Outer'))).interrupt).toBeUndefined();
    expect(results(desk.requests.at(-1))).toEqual([ok(1)]);
    expect((await desk.conversations.listPendingApprovals({ userId: 'ann' })).rows).toHaveLength(1);
  });

  it("gives a graph inside a tool none of the run's thread or saver", async () => {
    const graph = graphOf(async () => interrupt('Sure?'), new MemorySaver());
    const thread = { configurable: { thread_id: 'own' } };
    const inner = tool('inner', () =>
      graph.invoke({}, thread).then(() => graph.invoke(new Command({ resume: 'yes' }), thread)),
    );
    const desk = await openDesk(script, { tools: [inner] });
    await (await desk.agent()).invoke(say('Outer'));
    expect(results(desk.requests[1])).toEqual([ok({ note: 'yes' })]);
  });

  it("inherits no thread, saver or interrupt from a node of the host's graph", async () => {
    const desk = await openDesk(script);
    const agent = await desk.agent();
    const saver = new MemorySaver();
    const host = graphOf(async () => {
      const verdict: unknown = interrupt('Start?');
      const paused = await agent.invoke(say('Refund'));
      const events = await collect(agent.resumeStream(answer(paused, approve)));
      return [verdict, events.at(-2)!.type];
    }, saver);
    const thread = { configurable: { thread_id: 'host' } };
    await host.invoke({}, thread);
    expect(await host.invoke(new Command({ resume: 'go' }), thread)).toEqual({ note: ['go', 'interrupt'] });
    expect(Object.entries(saver.storage).map(([id, namespaces]) => [id, Object.keys(namespaces)])).toEqual([
      ['host', ['']],
    ]);
    expect(desk.effects).toEqual(['refund A 10 as ann']);
  });
});

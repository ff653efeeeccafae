import assert from 'node:assert/strict';
import type { ConversationProgress } from '@deputykit/agent-core';
import type { Checks } from './conformance-case.js';
import { AWKWARD_TEXT, hold, longJson, message, snapshot, START, step, toolCall } from './samples.js';

/** The store must not look inside `setup`, `run` and `pause`, so any JSON will do. */
function opaque(value: unknown): Pick<ConversationProgress, 'setup' | 'run' | 'pause'> {
  return { setup: { value } as never, run: { value } as never, pause: { value } as never };
}

export const commitChecks: Checks = {
  async 'progress changes only in the fields that are given'(store, other) {
    const lease = await hold(store);
    const before = await store.getConversation('s');
    const json = opaque({ snake_key: AWKWARD_TEXT, nested: '[1]', z: 1, a: 2 });
    const progress = {
      status: 'paused',
      ...json,
      head: 2,
      sequence: 3,
      branched: true,
      updatedAt: START + 1,
    } as const;
    for (const writes of [{ progress }, { progress }, {}])
      assert.equal(await store.commit(lease, writes), true);
    assert.deepEqual(await other.getConversation('s'), { ...before, ...progress });
    const cleared = { pause: null, head: 0, branched: false };
    await store.commit(lease, { progress: cleared });
    assert.deepEqual(await other.getConversation('s'), { ...before, ...progress, ...cleared });
  },

  async 'messages are ordered by sequence, whatever their times and ids'(store, other) {
    const written = [1, 2, 3, 4, 5].map((sequence) =>
      message(sequence, {
        parent: sequence === 4 ? 1 : sequence - 1,
        messageId: String(100 - sequence),
        createdAt: START - sequence,
        body: { role: sequence % 2 ? 'user' : 'notice', content: AWKWARD_TEXT },
        toolCalls: [toolCall(sequence, 0), toolCall(sequence, 1)],
      }),
    );
    await store.commit(await hold(store), { messages: written });
    await store.commit(await hold(store, 'S'), { messages: [message(6)] });
    assert.deepEqual(await other.readMessages('s', { upTo: 4, limit: 2 }), [written[3], written[2]]);
    assert.deepEqual(
      await other.readMessages('s', { upTo: Number.MAX_SAFE_INTEGER, limit: 9 }),
      written.toReversed(),
    );
    assert.deepEqual(await other.readMessages('s', { upTo: 0, limit: 9 }), []);
    assert.deepEqual(
      await other.readOutline('s'),
      written.map(({ sequence, parent, messageId, body }) => ({
        sequence,
        parent,
        messageId,
        role: body.role,
      })),
    );
  },

  async 'a tool call changes alone, and its result is kept character for character'(store, other) {
    const lease = await hold(store);
    const calls = Array.from({ length: 128 }, (_, position) => toolCall(1, position));
    await store.commit(lease, { messages: [message(1, { toolCalls: calls })] });
    const results = ['{"b": 1.10, "a": 12345678901234567890123}', 'null', JSON.stringify(AWKWARD_TEXT)];
    const done = results.map((result, index) =>
      toolCall(1, 10 + index, {
        state: 'done',
        details: { outcome: 'success', preview: AWKWARD_TEXT },
        result,
      }),
    );
    await Promise.all(done.map((call) => store.commit(lease, { toolCalls: [call] })));
    assert.deepEqual((await snapshot(other)).messages[0]?.toolCalls, calls.toSpliced(10, 3, ...done));
  },

  async 'many megabytes are stored and read back whole'(store, other) {
    const lease = await hold(store);
    const content = longJson(12 * 1024 * 1024);
    const calls = [0, 1, 2].map((position) =>
      toolCall(1, position, { result: longJson(5 * 1024 * 1024 + position * 8) }),
    );
    const written = message(1, { body: { role: 'user', content }, toolCalls: calls });
    const progress = opaque(longJson(1024 * 1024));
    await store.commit(lease, { progress, messages: [written] });
    const { messages, conversation } = await snapshot(other);
    // A diff of texts this long would take minutes.
    assert.ok(JSON.stringify(messages[0]?.body) === JSON.stringify(written.body), 'The message changed.');
    assert.ok(
      calls.every(({ result }, n) => messages[0]?.toolCalls[n]?.result === result),
      'A result changed.',
    );
    assert.ok(JSON.stringify(conversation?.pause) === JSON.stringify(progress.pause), 'The pause changed.');
  },

  async 'when one write fails, none is kept and the lease stays'(store, other) {
    const lease = await hold(store);
    await store.commit(lease, step(1));
    const before = await snapshot(store);
    const toolCalls = [toolCall(1, 0, { state: 'done', result: '1' })];
    for (const repeated of [{ messages: step(1).messages }, { usage: step(1).usage }]) {
      await assert.rejects(store.commit(lease, { ...step(2), ...repeated, toolCalls, release: true }));
      assert.deepEqual(await snapshot(other), before);
    }
    assert.equal(await store.commit(lease, step(2)), true);
  },

  async 'only the latest checkpoint is kept'(store, other) {
    const lease = await hold(store);
    for (const sequence of [1, 3, 2]) await store.commit(lease, step(sequence));
    const thread = { threadId: 'deputy:s', namespace: '' };
    const expected = { ...thread, parentId: null, ...step(2).checkpoint };
    assert.deepEqual(await other.checkpoints.list(thread), [{ ...thread, checkpointId: 'c2' }]);
    assert.deepEqual(await other.checkpoints.get(thread), expected);
    assert.deepEqual(await other.checkpoints.get(thread, 'c2'), expected);
    assert.equal(await other.checkpoints.get(thread, 'c1'), undefined);
  },

  async 'many conversations commit at once'(store, other) {
    const runs = Array.from({ length: 20 }, async (_, run) => {
      const each = run % 2 ? store : other;
      const lease = await hold(each, `s${run}`);
      for (const offset of [1, 2, 3])
        assert.equal(await each.commit(lease, step(run * 3 + offset, `s${run}`)), true);
      return (await each.readOutline(`s${run}`)).length;
    });
    assert.deepEqual(new Set(await Promise.all(runs)), new Set([3]));
    assert.equal((await store.sumUsage({}, []))[0]?.inputTokens, 600);
  },
};

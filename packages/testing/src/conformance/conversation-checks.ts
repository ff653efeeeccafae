import assert from 'node:assert/strict';
import type { ConversationPersistence, ConversationQuery } from '@deputykit/agent-core';
import type { Checks } from './conformance-case.js';
import { AWKWARD_TEXT, conversation, hold, LOOKALIKES, snapshot, START, step } from './samples.js';

async function listIds(store: ConversationPersistence, query: Partial<ConversationQuery>): Promise<string[]> {
  return (await store.listConversations({ limit: 100, ...query })).map(({ sessionId }) => sessionId);
}

export const conversationChecks: Checks = {
  async 'a new one is idle, and is read back as it was given'(store, other) {
    const given = conversation('s', {
      title: AWKWARD_TEXT.padEnd(1000, '中'),
      scope: 'jobs/nightly',
      employee: 'dex',
      parentSessionId: 'parent',
      skillSettings: { tools: [], toolsVersion: 1 },
    });
    await store.createConversation(given);
    const progress = {
      status: 'idle',
      setup: null,
      run: null,
      pause: null,
      head: 0,
      sequence: 0,
      branched: false,
    };
    const { fence, ...stored } = (await other.getConversation('s'))!;
    assert.deepEqual(stored, { ...given, ...progress, updatedAt: START, held: false });
    assert.ok(Number.isSafeInteger(fence));
    assert.equal(await other.getConversation(AWKWARD_TEXT), undefined);
  },

  async 'creating one that exists changes nothing, also when both come at once'(store, other) {
    await Promise.all([store, other, store, other].map((each) => each.createConversation(conversation('s'))));
    await store.commit(await hold(store), step(1));
    const before = await snapshot(store);
    await other.createConversation(conversation('s', { userId: 'eve' }));
    assert.deepEqual(await snapshot(store), before);
  },

  async 'ids that differ only in case, accents or a trailing space stay distinct'(store) {
    for (const name of LOOKALIKES) {
      await store.createConversation(conversation(name, { userId: name, scope: name, employee: name }));
    }
    for (const name of LOOKALIKES) {
      assert.equal((await store.getConversation(name))?.userId, name);
      for (const field of ['userId', 'scope', 'employee']) {
        assert.deepEqual(await listIds(store, { [field]: name }), [name]);
      }
    }
  },

  async 'an update sets only the given fields, and needs no lease'(store, other) {
    await hold(other, 's', { title: 'Old', scope: 'old', skillSettings: { skills: ['a'] } });
    const before = await store.getConversation('s');
    await store.updateConversation('s', {});
    await store.updateConversation('s', { title: 'New' });
    assert.deepEqual(await store.getConversation('s'), { ...before, title: 'New' });
    const cleared = { title: null, scope: null, skillSettings: null };
    await store.updateConversation('s', cleared);
    assert.deepEqual(await store.getConversation('s'), { ...before, ...cleared });
  },

  async "a list applies every filter, and leaves out sub-agents' conversations"(store) {
    const rows = [
      ['a', 'paused', { scope: 'x' }],
      ['b', 'running', { userId: 'bob', scope: 'x' }],
      ['c', 'running', { employee: 'dex' }],
      ['d', 'paused', { userId: 'bob' }],
      ['child', 'paused', { parentSessionId: 'a', scope: 'x', employee: 'dex' }],
    ] as const;
    for (const [index, [sessionId, status, fields]] of rows.entries()) {
      const progress = { status, updatedAt: START + index };
      await store.commit(await hold(store, sessionId, fields), { progress, release: sessionId !== 'c' });
    }
    const expected: [Partial<ConversationQuery>, string][] = [
      [{}, 'dcba'],
      [{ limit: 2 }, 'dc'],
      [{ userId: 'ada' }, 'ca'],
      [{ userId: '' }, ''],
      [{ scope: 'x' }, 'ba'],
      [{ scope: 'x', userId: 'bob' }, 'b'],
      [{ employee: 'dex' }, 'c'],
      [{ status: 'paused' }, 'da'],
      [{ status: 'running', held: false }, 'b'],
      [{ held: true }, 'c'],
      [{ updatedBefore: START + 2 }, 'ba'],
    ];
    for (const [query, ids] of expected) {
      assert.deepEqual({ query, ids: (await listIds(store, query)).join('') }, { query, ids });
    }
    assert.deepEqual(await store.listConversations({ limit: 1 }), [await store.getConversation('d')]);
  },

  async 'pages miss and repeat nothing when times are equal'(store) {
    const statuses = ['idle', 'running', 'paused', 'completed', 'failed', 'aborted'] as const;
    const ids = Array.from({ length: 14 }, (_, n) => `s${10 + n}`);
    for (const [n, sessionId] of ids.entries()) {
      const progress = { status: statuses[n % 6], updatedAt: START + Math.floor(n / 5) };
      await store.commit(await hold(store, sessionId), { progress });
    }
    const seen: string[] = [];
    let after: ConversationQuery['after'];
    do {
      const page = await store.listConversations({ limit: 3, after });
      seen.push(...page.map(({ sessionId }) => sessionId));
      after = page.at(-1);
    } while (after && seen.length <= ids.length);
    assert.deepEqual(seen, ids.toReversed());
  },

  async 'deleting removes all descendants and their content, and keeps usage and the others'(store, other) {
    const family = [
      ['s', null],
      ['child', 's'],
      ['grandchild', 'child'],
      ['stranger', null],
    ] as const;
    const leases = [];
    for (const [index, [sessionId, parentSessionId]] of family.entries()) {
      leases.push(await hold(store, sessionId, { parentSessionId }));
      await store.commit(leases[index]!, step(index + 1, sessionId));
    }
    const before = await Promise.all(family.map(([sessionId]) => snapshot(store, sessionId)));
    assert.equal(await store.deleteConversation(leases[0]!), true);
    assert.equal(await store.commit(leases[1]!, step(9, 'child')), false);
    const gone = { conversation: undefined, messages: [], checkpoint: undefined };
    assert.deepEqual(
      await Promise.all(family.map(([sessionId]) => snapshot(other, sessionId))),
      before.map((kept, index) => (index < 3 ? { ...kept, ...gone } : kept)),
    );
  },

  async 'an id can be used again after a delete, and nothing of the old one shows'(store) {
    const first = await hold(store);
    await store.commit(first, step(1));
    await store.deleteConversation(first);
    const bare = [{ ...step(1).messages[0]!, toolCalls: [] }];
    await store.commit(await hold(store), { messages: bare });
    assert.deepEqual((await snapshot(store)).messages, bare);
  },
};

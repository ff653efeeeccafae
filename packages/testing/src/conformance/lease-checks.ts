import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ConversationPersistence, Lease } from '@deputykit/agent-core';
import type { Checks } from './conformance-case.js';
import { AWKWARD_TEXT, conversation, hold, MINUTE, snapshot, step } from './samples.js';

async function lapsed(store: ConversationPersistence): Promise<Lease> {
  const lease = await hold(store);
  await store.renew(lease, 1);
  await sleep(25);
  assert.equal((await store.getConversation('s'))?.held, false);
  return lease;
}

async function assertLost(store: ConversationPersistence, lease: Lease): Promise<void> {
  const before = await snapshot(store);
  assert.equal(await store.renew(lease, MINUTE), undefined);
  assert.equal(await store.commit(lease, {}), false);
  assert.equal(await store.commit(lease, { ...step(7), release: true }), false);
  assert.equal(await store.deleteConversation(lease), false);
  assert.deepEqual(await snapshot(store), before);
}

export const leaseChecks: Checks = {
  async 'of many who ask at once, one gets it'(store, other) {
    await store.createConversation(conversation('s'));
    const { fence } = (await store.getConversation('s'))!;
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, n) => (n % 2 ? store : other).acquire('s', MINUTE)),
    );
    const stored = await store.getConversation('s');
    assert.deepEqual(answers.filter(Boolean), [{ ...stored, fence: fence + 1, held: true }]);
    assert.equal(await store.acquire('missing', MINUTE), undefined);
  },

  async 'a released lease is lost, and the next has a higher fence'(store, other) {
    const lease = await hold(store);
    assert.equal(await store.commit(lease, { release: true }), true);
    assert.equal((await other.getConversation('s'))?.held, false);
    await assertLost(store, lease);
    assert.equal((await other.acquire('s', MINUTE))?.fence, lease.fence + 1);
    await assertLost(store, lease);
  },

  async 'a lease does not reach a new conversation with the id of a deleted one'(store, other) {
    const stale = await hold(store);
    await store.deleteConversation(stale);
    await hold(other);
    await assertLost(store, stale);
  },

  async 'a holder whose lapsed lease was taken cannot write'(store, other) {
    const stale = await lapsed(store);
    const fresh = await hold(other);
    await assertLost(store, stale);
    assert.equal(await other.commit(fresh, step(1)), true);
  },

  async 'a lapsed lease that nobody took can still commit and be renewed'(store, other) {
    const lease = await lapsed(store);
    assert.equal(await store.commit(lease, step(1)), true);
    assert.deepEqual(await store.renew(lease, MINUTE), { abortReason: null });
    assert.equal(await other.acquire('s', MINUTE), undefined);
  },

  async 'a commit that races a takeover is either seen by the new holder or refused'(store, other) {
    await store.createConversation(conversation('s'));
    for (let sequence = 1; sequence <= 15; sequence++) {
      const stale = await store.acquire('s', 1);
      await sleep(5);
      const [committed, taken] = await Promise.all([
        store.commit(stale!, step(sequence)),
        sleep(sequence % 3).then(() => other.acquire('s', MINUTE)),
      ]);
      assert.equal(taken?.sequence === sequence, committed);
      assert.equal((await other.readOutline('s')).at(-1)?.sequence === sequence, committed);
      await other.commit(taken!, { release: true });
    }
  },

  async "it is timed by the database's clock, not the caller's"(store, other) {
    const { now } = Date;
    const lease = await hold(store);
    try {
      Date.now = () => now() + 60 * MINUTE;
      assert.equal(await other.acquire('s', MINUTE), undefined);
      Date.now = () => now() - 60 * MINUTE;
      await store.renew(lease, MINUTE);
    } finally {
      Date.now = now;
    }
    assert.equal((await other.getConversation('s'))?.held, true);
  },

  async 'an abort request reaches the holder, and not the next one'(store, other) {
    const lease = await hold(store);
    assert.equal(await other.requestAbort('s', AWKWARD_TEXT), true);
    assert.equal(await other.requestAbort('s', AWKWARD_TEXT), true);
    await store.commit(lease, step(1));
    assert.deepEqual(await store.renew(lease, MINUTE), { abortReason: AWKWARD_TEXT });
    await store.commit(lease, { release: true });
    assert.equal(await other.requestAbort('s', 'Too late.'), false);
    assert.equal(await other.requestAbort('missing', 'No such run.'), false);
    assert.deepEqual(await store.renew(await hold(store), MINUTE), { abortReason: null });
  },
};

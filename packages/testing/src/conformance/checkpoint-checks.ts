import assert from 'node:assert/strict';
import type { CheckpointKey, CheckpointRecord, CheckpointWriteRecord } from '@deputykit/agent-core';
import type { Checks } from './conformance-case.js';
import { LOOKALIKES, longJson } from './samples.js';

const thread = { threadId: 't', namespace: '' };
const key = { ...thread, checkpointId: 'c1' };
const version = { channel: 'messages', version: '1' };

function checkpoint(at: CheckpointKey, text = '{}'): CheckpointRecord {
  return { ...at, parentId: null, checkpoint: text, metadata: text };
}

function write(index: number, value: string, taskId = 'task'): CheckpointWriteRecord {
  return { taskId, taskPath: '~path', index, channel: 'messages', value };
}

export const checkpointChecks: Checks = {
  async 'history is kept, and listed newest first'({ checkpoints }, other) {
    const [c1, c2, c3, c4] = [
      key,
      { ...key, checkpointId: 'c2' },
      { ...key, namespace: 'sub', checkpointId: 'c3' },
      { ...key, threadId: 'u', checkpointId: 'c4' },
    ];
    for (const at of [c2, c1, c4, c3]) await checkpoints.put(checkpoint(at), []);
    const replaced = { ...checkpoint(c2, '{"again":1}'), parentId: 'c1' };
    await checkpoints.put(replaced, []);
    assert.deepEqual(await other.checkpoints.get(thread), replaced);
    assert.deepEqual(await other.checkpoints.get(thread, 'c1'), checkpoint(c1));
    assert.equal(await other.checkpoints.get(thread, 'c3'), undefined);
    assert.deepEqual(await checkpoints.list({}), [c4, c3, c2, c1]);
    assert.deepEqual(await checkpoints.list({ threadId: 't', limit: 2 }), [c3, c2]);
    assert.deepEqual(await checkpoints.list({ ...thread, before: 'c2' }), [c1]);
    assert.deepEqual(await checkpoints.list({ checkpointId: 'c3' }), [c3]);
  },

  async 'a repeated write is ignored unless its index is negative'({ checkpoints }) {
    await checkpoints.putWrites(key, [write(0, '1'), write(-1, '1')]);
    await checkpoints.putWrites(key, [write(0, '2'), write(-1, '2'), write(1, '2')]);
    await checkpoints.putWrites(key, []);
    const stored = (await checkpoints.readWrites(key)).toSorted((a, b) => a.index - b.index);
    assert.deepEqual(stored, [write(-1, '2'), write(0, '1'), write(1, '2')]);
  },

  async 'long names, and names that look alike, stay distinct'({ checkpoints }) {
    const long = 'node:1f0a7b52-7d1e-6c10-8000-3b1c5a0e9d44|'.repeat(200);
    const names = [...LOOKALIKES, `${long}a`, `${long}b`];
    const places = names.flatMap((name) => [
      { ...key, threadId: name },
      { ...key, namespace: name },
    ]);
    const values = (n: number) =>
      names.map((channel, m) => ({ channel, version: '1', value: `[${n},${m}]` }));
    for (const [n, at] of places.entries()) {
      await checkpoints.put(checkpoint(at, `${n}`), values(n));
      await checkpoints.putWrites(
        at,
        names.map((taskId) => write(0, `${n}`, taskId)),
      );
    }
    for (const [n, at] of places.entries()) {
      assert.deepEqual(await checkpoints.get(at), checkpoint(at, `${n}`));
      const versions = names.map((channel) => ({ channel, version: '1' }));
      assert.deepEqual(new Set(await checkpoints.readValues(at, versions)), new Set(values(n)));
      assert.deepEqual(
        new Set(await checkpoints.readWrites(at)),
        new Set(names.map((taskId) => write(0, `${n}`, taskId))),
      );
    }
  },

  async 'many megabytes are stored and read back whole'({ checkpoints }) {
    const value = longJson(9 * 1024 * 1024);
    await checkpoints.put(checkpoint(key, value), [{ ...version, value }]);
    await checkpoints.putWrites(key, [write(0, value)]);
    assert.ok((await checkpoints.get(key))?.metadata === value, 'The metadata changed.');
    assert.ok((await checkpoints.readValues(key, [version]))[0]?.value === value, 'The value changed.');
    assert.ok((await checkpoints.readWrites(key))[0]?.value === value, 'The write changed.');
  },

  async 'deleting a thread removes all its namespaces, and no other thread'({ checkpoints }) {
    const places = [key, { ...key, namespace: 'sub' }, { ...key, threadId: 'T' }];
    for (const at of places) {
      await checkpoints.put(checkpoint(at), [{ ...version, value: '1' }]);
      await checkpoints.putWrites(at, [write(0, '1')]);
    }
    await checkpoints.deleteThread('t');
    for (const at of places) {
      const found = [
        await checkpoints.list(at),
        await checkpoints.readValues(at, [version]),
        await checkpoints.readWrites(at),
      ];
      assert.deepEqual(
        found.map(({ length }) => length),
        at.threadId === 'T' ? [1, 1, 1] : [0, 0, 0],
      );
    }
  },
};

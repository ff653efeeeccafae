import assert from 'node:assert/strict';
import type { Checks } from './conformance-case.js';
import { hold, snapshot, step } from './samples.js';

export const storeChecks: Checks = {
  async 'migrating again changes nothing'(store, other) {
    await store.commit(await hold(store), step(1));
    const [before, number] = [await snapshot(store), await store.nextNodeNumber()];
    await other.migrate();
    assert.deepEqual(await snapshot(other), before);
    assert.equal(await other.nextNodeNumber(), number + 1);
  },

  async 'concurrent callers get consecutive node numbers'(store, other) {
    const first = await store.nextNodeNumber();
    assert.ok(Number.isSafeInteger(first) && first >= 0);
    const numbers = await Promise.all(
      Array.from({ length: 20 }, (_, n) => (n % 2 ? store : other).nextNodeNumber()),
    );
    assert.deepEqual(
      numbers.toSorted((a, b) => a - b),
      numbers.map((_, n) => first + 1 + n),
    );
  },

  async "a change to an employee's settings keeps the keys that it leaves out"(store, other) {
    const tools = [{ name: 'refund', autoCall: true }];
    assert.deepEqual(await store.getEmployeeSettings(), new Map());
    await Promise.all([
      store.updateEmployeeSettings('dex', { enabled: false }),
      other.updateEmployeeSettings('dex', { tools }),
    ]);
    await store.updateEmployeeSettings('Dex', { tools: [] });
    await store.updateEmployeeSettings('dex', {});
    assert.deepEqual(Object.fromEntries(await other.getEmployeeSettings()), {
      dex: { enabled: false, tools },
      Dex: { tools: [] },
    });
    await store.updateEmployeeSettings('dex', { enabled: true });
    assert.deepEqual(await other.getEmployeeSettings('dex'), new Map([['dex', { enabled: true, tools }]]));
    assert.deepEqual(await other.getEmployeeSettings('nobody'), new Map());
  },
};

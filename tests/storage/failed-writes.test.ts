import type { ConversationPersistence } from '@deputykit/agent-core';
import { once, type DialectName } from '@deputykit/persistence-kysely';
import { sql, type Kysely } from 'kysely';
import { describe, expect, it, vi } from 'vitest';
import { dialects, serverDialects } from '../support/databases.js';
import { gate, setUpShop } from './set-up-shop.js';
import { approve, followOrders, say, type ShopTables } from './shop.js';

const STEP_TABLES = ['messages', 'tool_calls', 'usage_events', 'usage_days', 'checkpoints'];

/** Has the database itself refuse a step's write to this table. Returns the way to mend it. */
async function breakTable(db: Kysely<ShopTables>, dialect: DialectName, table: string) {
  const run = (statement: string) => sql.raw(statement).execute(db);
  // The lease is in the same row as the head, and must still be free to change.
  const [event, when] = table === 'conversations' ? ['update', 'new.head <> old.head'] : ['insert', '1 = 1'];
  const trigger = `create trigger broken before ${event} on deputy_${table} for each row`;
  await run(
    {
      sqlite: `${trigger} when ${when} begin select raise(abort, 'disk on fire'); end`,
      mysql: `${trigger} if ${when} then signal sqlstate '45000' set message_text = 'disk on fire'; end if`,
      postgres: `create function fail() returns trigger language plpgsql as 'begin raise ''disk on fire''; end';
        ${trigger} when (${when}) execute function fail()`,
    }[dialect],
  );
  return () => run(`drop trigger broken ${dialect === 'postgres' ? `on deputy_${table}` : ''}`);
}

describe.each(dialects)('a failed write on %s', (dialect) => {
  it.each(['conversations', ...STEP_TABLES])(
    'to %s leaves nothing of the step, and its tool does not run',
    async (table) => {
      const replying = gate();
      const world = await setUpShop(dialect, (request) => replying.pass().then(() => followOrders(request)));
      const lookup = vi.fn(() => 'Found.');
      const shop = await world.start({ lookup });
      const agent = await shop.newAgent();
      const run = agent.invoke(say('lookup 7'));
      await replying.entered;
      const mend = await breakTable(world.db, dialect, table);
      replying.open();

      await expect(run).rejects.toMatchObject({
        code: 'PERSISTENCE_ERROR',
        retryable: true,
        rootMessage: expect.stringContaining('disk on fire'),
      });
      expect(await world.count(...STEP_TABLES)).toEqual([1, 0, 0, 0, 0]);
      expect(await shop.get(agent.sessionId)).toMatchObject({ status: 'failed', busy: false });
      expect(lookup).not.toHaveBeenCalled();
      expect(world.model.requests).toHaveLength(1);

      await mend();
      expect((await agent.recover()).message?.content).toBe('Done.');
      expect(lookup).toHaveBeenCalledOnce();
      expect(await world.count(...STEP_TABLES)).toEqual([3, 1, 2, expect.any(Number), 1]);
    },
  );

  it('that had in fact gone through repeats nothing, whichever commit it was', async () => {
    const world = await setUpShop(dialect);
    const real = world.database.persistence();
    let left = 0;
    const commit: ConversationPersistence['commit'] = async (lease, writes) => {
      const stored = await real.commit(lease, writes);
      if (--left === 0) throw new Error('The connection closed before the answer came.');
      return stored;
    };
    const lookup = vi.fn(() => 'Found.');
    const shop = await world.start({ persistence: { ...real, commit }, lookup });

    let turns = 0;
    do {
      left = ++turns;
      lookup.mockClear();
      const agent = await shop.newAgent();
      let result = await agent.invoke(say(`lookup 1, refund ${turns}`)).catch(() => agent.recover());
      if (result.interrupt) result = await agent.resumeInvoke(approve(result)).catch(() => agent.recover());
      const { sessionId } = agent;
      expect({ turns, answer: result.message?.content }).toEqual({ turns, answer: 'Done.' });
      expect(lookup.mock.calls.length).toBeLessThanOrEqual(1);
      expect(await shop.messages(sessionId)).toHaveLength(4);
      expect(await shop.usage.totals({ sessionId })).toMatchObject([{ modelCalls: 3 }]);
      expect(await world.refunds()).toHaveLength(turns);
    } while (left <= 0);
    expect(turns).toBeGreaterThan(6);
  });
});

describe.each(serverDialects)('a dropped connection on %s', (dialect) => {
  /** Ends every other connection to the test's own database. */
  function dropConnections(db: Kysely<unknown>): Promise<void> {
    return db.connection().execute(async (connection) => {
      if (dialect === 'postgres') {
        await sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity
          where datname = current_database() and pid <> pg_backend_pid()`.execute(connection);
        return;
      }
      const { rows } = await sql<{ id: number }>`select id from information_schema.processlist
        where db = database() and id <> connection_id()`.execute(connection);
      for (const { id } of rows) await sql`kill ${id}`.execute(connection);
    });
  }

  it('during a tool call costs the run nothing', async () => {
    const world = await setUpShop(dialect);
    const lookup = vi.fn(async () => {
      await dropConnections(world.database.connect());
      // Until the pool has seen that its connections are gone.
      await new Promise((resolve) => setTimeout(resolve, 200));
      return 'Found.';
    });
    const agent = await (await world.start({ lookup })).newAgent();
    expect((await agent.invoke(say('lookup 7'))).message?.content).toBe('Done.');
    expect(lookup).toHaveBeenCalledOnce();
  });

  it('inside a transaction fails that call, stores nothing, and leaves the process alive', async () => {
    const world = await setUpShop(dialect);
    const refund = (meanwhile?: () => Promise<void>) =>
      once(world.db, 'refund:7', async (transaction) => {
        await transaction.insertInto('refunds').values({ id: 'r1', item: '7' }).execute();
        await meanwhile?.();
      });
    await expect(refund(() => dropConnections(world.database.connect()))).rejects.toThrow(/connection/i);
    await vi.waitFor(async () => expect(await world.refunds()).toEqual([]));
    await refund();
    expect(await world.refunds()).toEqual(['r1']);
  });
});

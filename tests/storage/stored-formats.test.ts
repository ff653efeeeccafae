import { readFile } from 'node:fs/promises';
import { FORMAT_VERSION } from '@deputykit/persistence-kysely';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { dialects } from '../support/databases.js';
import { setUpShop } from './set-up-shop.js';
import { approve, say, userId } from './shop.js';

// The fixtures are stores as earlier versions left them. If one fails here, add a migration; never edit the fixture.
const formats = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

describe.each(dialects)('on %s', (dialect) => {
  describe.each(formats)('a store of format %i', (format) => {
    async function open(title: string) {
      const world = await setUpShop(dialect);
      await world.db.schema.dropTable('refunds').execute();
      const dump = await readFile(
        new URL(`fixtures/format-${format}.${dialect}.sql`, import.meta.url),
        'utf8',
      );
      for (const statement of dump.trim().split(/\r?\n/)) await sql.raw(statement).execute(world.db);
      const shop = await world.start();
      const { sessionId } = (await shop.conversations.list({ userId })).rows.find(
        (row) => row.title === title,
      )!;
      const results = async () => (await shop.calls(sessionId)).map(({ result }) => result?.content);
      return { world, shop, sessionId, results, agent: await shop.openAgent(sessionId) };
    }

    it('resumes its paused run', async () => {
      const { world, shop, agent, results } = await open('paused');
      const { rows } = await shop.conversations.listPendingApprovals({ userId });
      expect(rows).toMatchObject([
        { interrupt: { actions: [{ toolCall: { name: 'refund' }, args: { item: '4' } }] } },
      ]);
      const [earlier] = await world.refunds();
      expect((await agent.resumeInvoke(approve(rows[0]!))).message?.content).toBe('Done.');
      expect(await results()).toEqual(['Order 4', ...(await world.refunds()).filter((id) => id !== earlier)]);
      expect(world.model.requests).toHaveLength(1);
    });

    it('goes on after its finished turn, and does not repeat its refund', async () => {
      const { world, shop, agent, results } = await open('finished');
      expect(await shop.usage.totals()).toMatchObject([{ modelCalls: 9, inputTokens: 90 }]);
      const [refund] = await world.refunds();
      await agent.resumeInvoke(approve(await agent.invoke(say('refund 1'))));
      expect(await results()).toEqual(['Order long'.padEnd(132_000, '.'), refund, refund]);
    });

    it('switches back to its old branch', async () => {
      const { shop, sessionId, results } = await open('branched');
      expect(await results()).toEqual(['Order 3']);
      const [question] = await shop.messages(sessionId);
      await shop.conversations.switchBranch({ sessionId, userId, messageId: question!.branches![0]! });
      expect(await results()).toEqual(['Order 2']);
    });
  });
});

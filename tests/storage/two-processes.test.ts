import { once as nextEvent } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { kyselyPersistence } from '@deputykit/persistence-kysely';
import { describe, expect, it, vi } from 'vitest';
import { dialects } from '../support/databases.js';
import { gate, setUpShop } from './set-up-shop.js';
import { actor, approve, followOrders, say, userId, type ShopTables } from './shop.js';

// Each app has its own pool and shares only the database with the other, as a second process would.
describe.each(dialects)('two apps on one %s database', (dialect) => {
  it('resumes a pause after the first app is gone', async () => {
    const world = await setUpShop(dialect);
    const first = await world.start();
    const agent = await first.newAgent();
    await agent.invoke(say('lookup 7, refund 7'));
    await first.shutdown();
    expect(await world.refunds()).toEqual([]);

    const second = await world.start();
    const [pending] = (await second.conversations.listPendingApprovals({ userId })).rows;
    const result = await (await second.openAgent(pending!.sessionId)).resumeInvoke(approve(pending!));
    expect(result.message?.content).toBe('Done.');
    const contents = (await second.calls(agent.sessionId)).map((call) => call.result?.content);
    expect(contents).toEqual(['Order 7', ...(await world.refunds())]);
    expect(world.model.requests).toHaveLength(3);
  });

  it('lets one of two simultaneous approvals win', async () => {
    const world = await setUpShop(dialect);
    const shops = [await world.start(), await world.start()];
    const agent = await shops[0]!.newAgent();
    const paused = await agent.invoke(say('refund 7'));
    const agents = await Promise.all(shops.map((shop) => shop.openAgent(agent.sessionId)));
    const outcomes = await Promise.all(
      agents.map((each) =>
        each.resumeInvoke(approve(paused)).then(
          () => 'won',
          ({ code }) => code,
        ),
      ),
    );
    expect(outcomes.toSorted()).toEqual([expect.stringMatching(/CONVERSATION_BUSY|INVALID_DECISION/), 'won']);
    expect(world.model.requests).toHaveLength(2);
  });

  it('refuses a second message while a run outlasts its first lease', async () => {
    const world = await setUpShop(dialect);
    const tool = gate();
    const agent = await (await world.start({ lookup: tool.pass, limits: { leaseMs: 900 } })).newAgent();
    const other = await world.start();
    const run = agent.invoke(say('lookup 7'));
    await tool.entered;
    await sleep(1200);
    const second = await other.openAgent(agent.sessionId);
    await expect(second.invoke(say('Hello'))).rejects.toMatchObject({ code: 'CONVERSATION_BUSY' });
    await expect(other.conversations.delete({ sessionId: agent.sessionId, userId })).rejects.toMatchObject({
      code: 'CONVERSATION_BUSY',
    });
    tool.open();
    await run;
    expect((await other.messages(agent.sessionId)).map(({ content }) => content)).toEqual([
      'lookup 7',
      '',
      'Done.',
    ]);
  });

  it('warns of a failed renewal only while the run needs its lease', async () => {
    const world = await setUpShop(dialect);
    const [tool, renewal] = [gate(), gate()];
    const renew = vi.fn(async () => {
      if (renew.mock.calls.length > 1) await renewal.pass();
      throw new Error('The pool is closed.');
    });
    const logger = { debug() {}, info() {}, warn: vi.fn(), error() {} };
    const persistence = { ...world.database.persistence(), renew };
    const shop = await world.start({ persistence, lookup: tool.pass, limits: { leaseMs: 200 } });
    const { sessionId } = await shop.conversations.create({ userId });
    const agent = await shop.factory.createAgent({
      sessionId,
      actor,
      runtime: { logger },
      tools: ['lookup'],
    });
    const run = agent.invoke(say('lookup 7'));
    await renewal.entered;
    tool.open();
    await run;
    renewal.open();
    await sleep(20);
    expect(logger.warn).toHaveBeenCalledOnce();
  });

  it('finds and recovers a stalled run, whose holder then cannot write', async () => {
    const world = await setUpShop(dialect);
    const tool = gate();
    const silent = {
      ...world.database.persistence(),
      renew: () => Promise.reject(new Error('Unreachable.')),
    };
    const stalled = await world.start({ persistence: silent, lookup: tool.pass, limits: { leaseMs: 200 } });
    const lookup = vi.fn();
    const other = await world.start({ lookup });
    const agent = await stalled.newAgent();
    const { sessionId } = agent;
    const run = agent.invoke(say('lookup 7'));
    await tool.entered;

    await vi.waitFor(
      async () => expect((await other.conversations.listStalled()).rows).toMatchObject([{ sessionId }]),
      10_000,
    );
    expect((await (await other.openAgent(sessionId)).recover()).message?.content).toBe('Done.');
    expect(await other.calls(sessionId)).toMatchObject([{ outcome: 'unknown' }]);
    expect(lookup).not.toHaveBeenCalled();
    expect((await other.conversations.listStalled()).rows).toEqual([]);

    const state = async () => [
      await other.get(sessionId),
      await other.messages(sessionId),
      await other.usage.totals(),
    ];
    const recovered = await state();
    tool.open();
    await expect(run).rejects.toMatchObject({ code: 'CONVERSATION_BUSY' });
    expect(await state()).toEqual(recovered);
  });

  it("aborts the other app's run, and then takes the next turn", async () => {
    const world = await setUpShop(dialect);
    const tool = gate();
    const lookup = (_: string, signal: AbortSignal) =>
      Promise.race([tool.pass(), nextEvent(signal, 'abort')]);
    const agent = await (await world.start({ lookup, limits: { leaseMs: 1500 } })).newAgent();
    const other = await world.start();
    const key = { sessionId: agent.sessionId, userId };
    const run = agent.invoke(say('lookup 7'));
    await tool.entered;

    expect(await other.conversations.abort({ ...key, reason: 'Closing time' })).toBe(true);
    await expect(run).rejects.toMatchObject({
      code: 'ABORTED',
      rootMessage: expect.stringContaining('Closing time'),
    });
    expect(await other.get(key.sessionId)).toMatchObject({ status: 'aborted', busy: false });
    expect(await other.conversations.abort(key)).toBe(false);
    expect((await (await other.openAgent(key.sessionId)).invoke(say('Hello'))).message?.content).toBe(
      'Done.',
    );
  });

  it('refunds once when the model asks twice, the user retries, and a job comes twice', async () => {
    const world = await setUpShop(dialect);
    const [first, second] = [await world.start(), await world.start()];
    const agent = await first.newAgent();
    const { sessionId } = agent;
    await agent.resumeInvoke(
      approve(await agent.resumeInvoke(approve(await agent.invoke(say('refund 7, refund 7'))))),
    );
    const calls = await first.calls(sessionId);

    const retry = await second.openAgent(sessionId);
    const messageId = (await second.messages(sessionId))[0]!.messageId;
    await retry.resumeInvoke(approve(await retry.forkInvoke({ messageId, ...say('refund 7') })));
    calls.push(...(await second.calls(sessionId)));

    for (const shop of [first, second]) {
      const job = { userId, key: 'job-1', prompt: 'refund 7', tools: ['refund'] };
      const task = await shop.factory.runTask({ ...job, decide: () => ({ type: 'approve' }) });
      calls.push(...(await shop.calls(task.sessionId)));
    }
    const refunds = await world.refunds();
    expect(refunds).toHaveLength(1);
    expect(calls.map((call) => call.result?.content)).toEqual(Array(5).fill(refunds[0]));
  });

  it('holds no connection across a model or tool call, so a pool of one serves many runs', async () => {
    const runs = 5;
    const [inModel, inTool] = [meeting(runs), meeting(runs)];
    const world = await setUpShop(dialect, (request) => inModel().then(() => followOrders(request)));
    const db = world.database.connect<ShopTables>({ poolSize: 1 });
    const lookup = () => inTool().then(() => db.selectFrom('refunds').selectAll().execute());
    const shop = await world.start({ persistence: kyselyPersistence(db, { dialect }), business: db, lookup });
    await Promise.all(
      Array.from({ length: runs }, async (_, item) => {
        const agent = await shop.newAgent();
        await agent.resumeInvoke(approve(await agent.invoke(say(`lookup ${item}, refund ${item}`))));
      }),
    );
    expect(await world.refunds()).toHaveLength(runs);
  });
});

/** Nobody goes on until this many have come, which they can do only if none of them holds the one connection. */
function meeting(size: number): () => Promise<void> {
  const { open, pass } = gate();
  let arrived = 0;
  return () => {
    if (++arrived === size) open();
    return pass();
  };
}

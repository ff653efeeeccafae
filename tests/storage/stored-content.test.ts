import { DatabaseCheckpointSaver } from '@deputykit/agent-core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { dialects } from '../support/databases.js';
import { gate, setUpShop } from './set-up-shop.js';
import { approve, say, userId } from './shop.js';

const HOUR = 3_600_000;
const NOW = Date.UTC(2026, 9, 25, 0, 30);

function freezeClock(time: number): void {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

describe.each(dialects)('what is stored on %s', (dialect) => {
  it('reads back a result just under the limit, full of what must be escaped', async () => {
    const world = await setUpShop(dialect);
    const content = `'"\\\0😀`.repeat(550_000);
    const agent = await (await world.start({ lookup: () => content })).newAgent();
    await agent.invoke(say('lookup 7'));
    const [call] = await (await world.start()).calls(agent.sessionId);
    expect(call?.result?.content === content).toBe(true);
  });

  it('keeps apart users whose ids differ only in case', async () => {
    const shop = await (await setUpShop(dialect)).start();
    const { sessionId } = await shop.newAgent();
    expect((await shop.conversations.list({ userId: 'ADA' })).rows).toEqual([]);
    await expect(shop.conversations.get({ sessionId, userId: 'ADA' })).rejects.toMatchObject({
      code: 'NOT_FOUND',
    });
  });

  it('keeps instants, order and unique ids under other time zones and a frozen, then backward clock', async () => {
    const world = await setUpShop(dialect);
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('TZ', 'Pacific/Kiritimati');
    freezeClock(NOW);
    const agent = await (await world.start()).newAgent();
    await agent.invoke(say('First'));

    vi.stubEnv('TZ', 'America/St_Johns');
    const other = await world.start();
    const again = await other.openAgent(agent.sessionId);
    await again.invoke(say('Second'));
    freezeClock(NOW - HOUR);
    await again.invoke(say('Third'));

    const messages = await other.messages(agent.sessionId);
    expect(messages.map(({ content }) => content)).toEqual([
      'First',
      'Done.',
      'Second',
      'Done.',
      'Third',
      'Done.',
    ]);
    expect(messages.map(({ createdAt }) => createdAt.getTime() - NOW)).toEqual([0, 0, 0, 0, -HOUR, -HOUR]);
    expect(new Set(messages.map(({ messageId }) => messageId)).size).toBe(6);
    expect(await other.usage.totals({ groupBy: ['day'] })).toMatchObject([
      { day: '2026-10-24', modelCalls: 1 },
      { day: '2026-10-25', modelCalls: 2 },
    ]);
  });

  it('has one checkpoint however long the conversation, and a saver can read it', async () => {
    const world = await setUpShop(dialect);
    const agent = await (await world.start()).newAgent();
    for (const item of [1, 2, 3]) await agent.invoke(say(`lookup ${item}`));
    expect(await world.count('messages', 'checkpoints', 'checkpoint_values', 'checkpoint_writes')).toEqual([
      9, 1, 0, 0,
    ]);
    const saver = new DatabaseCheckpointSaver(world.database.persistence().checkpoints);
    const checkpoint = await saver.get({ configurable: { thread_id: `deputy:${agent.sessionId}` } });
    expect(checkpoint?.channel_values).toMatchObject({ end: { head: 9 } });
  });

  it('has no row left after a delete, except usage', async () => {
    const world = await setUpShop(dialect);
    const shop = await world.start({ lookup: () => 'x'.repeat(300_000) });
    const agent = await shop.newAgent();
    await agent.invoke(say('lookup 7, refund 7'));
    const tables = ['conversations', 'messages', 'tool_calls', 'checkpoints', 'text_chunks'];
    expect(await world.count(...tables)).not.toContain(0);

    await shop.conversations.delete({ sessionId: agent.sessionId, userId });
    expect(await world.count(...tables)).toEqual([0, 0, 0, 0, 0]);
    expect(await shop.usage.totals({ userId })).toMatchObject([{ modelCalls: 2, inputTokens: 20 }]);
  });

  it('drops old conversations, and spares those that are paused, busy or recent', async () => {
    const world = await setUpShop(dialect);
    const tool = gate();
    const shop = await world.start({ lookup: tool.pass });
    freezeClock(NOW - HOUR);
    await shop.newAgent('never used');
    await (await shop.newAgent('finished')).invoke(say('Hello'));
    const [waiting, busy, revived] = [
      await shop.newAgent('paused'),
      await shop.newAgent('busy'),
      await shop.newAgent('recent'),
    ];
    const pause = await waiting.invoke(say('refund 7'));
    const run = busy.invoke(say('lookup 7'));
    await tool.entered;
    freezeClock(NOW + HOUR);
    await revived.invoke(say('Hello'));

    expect(await shop.conversations.deleteOlderThan({ before: new Date(NOW) })).toBe(2);
    const titles = (await shop.conversations.list({ userId })).rows.map(({ title }) => title);
    expect(new Set(titles)).toEqual(new Set(['busy', 'paused', 'recent']));
    tool.open();
    expect((await run).message?.content).toBe('Done.');
    expect((await waiting.resumeInvoke(approve(pause))).message?.content).toBe('Done.');
  });
});

import type { ConversationPersistence } from '@deputykit/agent-core';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { expect, test } from 'vitest';
import { answer, approve, calls, openDesk, refund, say, tool } from './desk.js';

test('a commit is durable before each tool that may write, at a pause and at the end', async () => {
  const order: string[] = [];
  const stored = sqlitePersistence(':memory:');
  const persistence: ConversationPersistence = {
    ...stored,
    async commit(lease, commit) {
      const done = await stored.commit(lease, commit);
      if (commit.durable) order.push(...desk.effects.splice(0), 'durable');
      return done;
    },
  };
  const small = tool('small-refund', () => desk.effects.push('small refund'), { needsApproval: () => false });
  const desk = await openDesk([calls('lookup'), calls('small-refund'), calls(refund('A')), 'Done.'], {
    persistence,
    tools: [small],
  });

  const agent = await desk.agent();
  await agent.resumeInvoke(answer(await agent.invoke(say()), approve));
  expect(order).toEqual([
    'lookup',
    'durable',
    'small refund',
    'durable',
    'durable',
    'refund A 10 as ann',
    'durable',
  ]);
});

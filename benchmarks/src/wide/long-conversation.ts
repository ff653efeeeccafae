import assert from 'node:assert/strict';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { actor, say, startDeputy } from '../deputy-app.ts';
import { measure, repeat, storedKiB } from '../measure.ts';
import { cpuPer, wideCase } from '../wide-case.ts';
import { QUESTION, SHORT_ANSWER } from '../workload.ts';

wideCase(async ({ baseURL, file }) => {
  const deputy = await startDeputy(baseURL, { persistence: sqlitePersistence(file) });
  const other = await startDeputy(baseURL, { persistence: sqlitePersistence(file) });
  const sessionId = await deputy.begin();
  async function turn(app = deputy): Promise<void> {
    assert.equal((await (await app.agent(sessionId)).invoke(say(QUESTION))).message?.content, SHORT_ANSWER);
  }
  async function fifty(): Promise<{ cpuMs: number; kib: number }> {
    const before = storedKiB(file);
    const { cpuMs } = await measure(() => repeat(50, () => turn()));
    return { cpuMs: cpuMs / 50, kib: (storedKiB(file) - before) / 50 };
  }

  await repeat(200, () => turn());
  const middle = await fifty();
  await repeat(200, () => turn());
  const end = await fifty();
  const alternating = await measure(() => repeat(10, (index) => turn(index % 2 ? deputy : other)));
  return {
    'turns 201 to 250 of one conversation, CPU ms per turn': middle.cpuMs,
    'turns 451 to 500, CPU ms per turn': end.cpuMs,
    'turns 201 to 250, KiB per turn': middle.kib,
    'turns 451 to 500, KiB per turn': end.kib,
    'after 500 turns, two apps taking turns (no history cache), CPU ms per turn': alternating.cpuMs / 10,
    'after 500 turns, newest page of messages, CPU ms': await cpuPer(20, () =>
      deputy.conversations.getMessages({ sessionId, userId: actor.id }),
    ),
  };
});

import assert from 'node:assert/strict';
import { aiUsageManagerToken, type ConversationPersistence } from '@deputykit/agent-core';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { say, startDeputy } from '../deputy-app.ts';
import { repeat } from '../measure.ts';
import { cpuPer, wideCase } from '../wide-case.ts';
import { MODEL, QUESTION, SHORT_ANSWER } from '../workload.ts';

const CONVERSATIONS = 50_000;
const MESSAGES_EACH = 20;
const USERS = 1000;
const DAY_MS = 86_400_000;

/** One of 50,000 conversations, spread over 90 days. */
async function seed(persistence: ConversationPersistence, index: number): Promise<void> {
  const [sessionId, userId] = [`seeded-${index}`, `user-${index % USERS}`];
  const createdAt = Date.now() - Math.round(90 * DAY_MS * (1 - index / CONVERSATIONS));
  const model = { llmService: 'main', model: MODEL };
  const messages = Array.from({ length: MESSAGES_EACH }, (_, parent) => ({
    sequence: parent + 1,
    parent,
    messageId: String(10n ** 18n + BigInt(index * MESSAGES_EACH + parent)),
    body:
      parent % 2
        ? ({ role: 'assistant', parts: [{ type: 'text', text: SHORT_ANSWER }], model } as const)
        : ({ role: 'user', content: QUESTION } as const),
    toolCalls: [],
    createdAt,
  }));
  const counts = {
    inputTokens: 100,
    outputTokens: 20,
    cachedTokens: null,
    cacheWriteTokens: null,
    reasoningTokens: null,
  };
  const event = {
    userId,
    sessionId,
    employee: null,
    ...model,
    purpose: 'reply',
    fallbackFrom: null,
    ...counts,
    createdAt,
  } as const;
  const usage = messages
    .filter(({ parent }) => parent % 2)
    .map(({ messageId }) => ({ ...event, id: messageId, messageId }));

  await persistence.createConversation({
    sessionId,
    userId,
    title: QUESTION,
    scope: null,
    employee: null,
    parentSessionId: null,
    skillSettings: null,
    createdAt,
  });
  const lease = (await persistence.acquire(sessionId, 1000))!;
  await persistence.commit(lease, {
    progress: { status: 'completed', head: MESSAGES_EACH, sequence: MESSAGES_EACH },
    messages,
    usage,
    release: true,
  });
}

wideCase(async ({ baseURL, file }) => {
  const seeding = sqlitePersistence(file, { synchronous: 'normal' });
  await seeding.migrate();
  await repeat(CONVERSATIONS, (index) => seed(seeding, index));
  await seeding.close();

  const deputy = await startDeputy(baseURL, { persistence: sqlitePersistence(file) });
  const { conversations } = deputy;
  const usage = deputy.app.container.resolve(aiUsageManagerToken);
  assert.equal((await usage.totals())[0]!.modelCalls, (CONVERSATIONS * MESSAGES_EACH) / 2);
  const userId = 'user-7';
  return {
    "1,000,000 messages: a user's conversations, CPU ms": await cpuPer(50, () =>
      conversations.list({ userId }),
    ),
    '1,000,000 messages: a page of messages, CPU ms': await cpuPer(50, () =>
      conversations.getMessages({ sessionId: 'seeded-7', userId }),
    ),
    '1,000,000 messages: stalled runs, CPU ms': await cpuPer(50, () => conversations.listStalled()),
    "1,000,000 messages: a user's usage, CPU ms": await cpuPer(50, () => usage.totals({ userId })),
    "1,000,000 messages: everyone's usage by day, CPU ms": await cpuPer(2, () =>
      usage.totals({ groupBy: ['day'] }),
    ),
    '1,000,000 messages: the standard turn, CPU ms': await cpuPer(100, async () =>
      (await deputy.agent(await deputy.begin())).invoke(say(QUESTION)),
    ),
  };
});

import assert from 'node:assert/strict';
import type {
  Commit,
  ConversationPersistence,
  Lease,
  MessageRecord,
  NewConversation,
  ToolCallRecord,
  UsageRecord,
} from '@deputykit/agent-core';

export const MINUTE = 60_000;
export const DAY = 86_400_000;

/** Midnight UTC at the start of 2026-03-28. */
export const START: number = Date.UTC(2026, 2, 28);

/** Text that databases, drivers and plugins are known to change or refuse. */
export const AWKWARD_TEXT = `{"a_b": 1} '; -- \\ ? $1 %_ \0 \uFFFD0041 \ud800 😀 中文\r\n `;

/** Names that a careless collation or column takes for the same. */
export const LOOKALIKES: readonly string[] = [
  'a',
  'A',
  'a ',
  'á',
  '1',
  '01',
  '😀',
  '😁',
  `${'中'.repeat(190)}a`,
  `${'中'.repeat(190)}b`,
];

export function conversation(sessionId: string, fields: Partial<NewConversation> = {}): NewConversation {
  const blank = { title: null, scope: null, employee: null, parentSessionId: null, skillSettings: null };
  return { sessionId, userId: 'ada', createdAt: START, ...blank, ...fields };
}

export function snowflake(count: number): string {
  return String(9_000_000_000_000_000_000n + BigInt(count));
}

export function message(sequence: number, fields: Partial<MessageRecord> = {}): MessageRecord {
  const body = { role: 'user', content: `Message ${sequence}` } as const;
  return {
    sequence,
    parent: sequence - 1,
    messageId: snowflake(sequence),
    body,
    toolCalls: [],
    createdAt: START,
    ...fields,
  };
}

export function toolCall(
  sequence: number,
  position: number,
  fields: Partial<ToolCallRecord> = {},
): ToolCallRecord {
  const id = snowflake(sequence * 1000 + position);
  return { id, sequence, position, state: 'pending', details: {}, result: null, ...fields };
}

export function usage(count: number, fields: Partial<UsageRecord> = {}): UsageRecord {
  return {
    id: snowflake(count),
    userId: 'ada',
    sessionId: 's',
    messageId: null,
    employee: null,
    llmService: 'main',
    model: 'm1',
    purpose: 'reply',
    fallbackFrom: null,
    inputTokens: 10,
    outputTokens: 0,
    cachedTokens: null,
    cacheWriteTokens: null,
    reasoningTokens: null,
    createdAt: START,
    ...fields,
  };
}

/** One write of every kind, as a step of a run makes. */
export function step(
  sequence: number,
  sessionId = 's',
): Required<Omit<Commit, 'toolCalls' | 'durable' | 'release'>> {
  return {
    progress: { status: 'running', head: sequence, sequence },
    messages: [message(sequence, { toolCalls: [toolCall(sequence, 0)] })],
    usage: [usage(sequence, { sessionId })],
    checkpoint: { checkpointId: `c${sequence}`, checkpoint: `{"step":${sequence}}`, metadata: '{}' },
  };
}

/** Creates the conversation if need be, and takes its lease. */
export async function hold(
  store: ConversationPersistence,
  sessionId = 's',
  fields: Partial<NewConversation> = {},
): Promise<Lease> {
  await store.createConversation(conversation(sessionId, fields));
  const held = await store.acquire(sessionId, 10 * MINUTE);
  assert.ok(held, 'A free conversation could not be acquired.');
  return { sessionId, fence: held.fence };
}

/** Everything that the store holds about a conversation. */
export async function snapshot(store: ConversationPersistence, sessionId = 's') {
  return {
    conversation: await store.getConversation(sessionId),
    messages: await store.readMessages(sessionId, { upTo: 1000, limit: 1000 }),
    usage: await store.listUsage({ sessionId }, { limit: 1000 }),
    totals: await store.sumUsage({}, []),
    checkpoint: await store.checkpoints.get({ threadId: `deputy:${sessionId}`, namespace: '' }),
  };
}

/** JSON of about this many characters, full of what grows when it is escaped or encoded. */
export function longJson(length: number): string {
  return JSON.stringify(`'"\\😀中`.repeat(Math.floor(length / 8)));
}

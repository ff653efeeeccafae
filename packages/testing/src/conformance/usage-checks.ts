import assert from 'node:assert/strict';
import type {
  ConversationPersistence,
  UsageDimension,
  UsageFilter,
  UsageRecord,
} from '@deputykit/agent-core';
import type { Checks } from './conformance-case.js';
import { DAY, hold, snowflake, START, usage } from './samples.js';

const COUNTS = [
  'inputTokens',
  'outputTokens',
  'cachedTokens',
  'cacheWriteTokens',
  'reasoningTokens',
] as const;

const FILTERS: readonly UsageFilter[] = [
  {},
  { userId: 'ada' },
  { userId: 'nobody' },
  { sessionId: 's1' },
  { employee: 'dex', model: 'm1' },
  { llmService: 'spare' },
  { from: START + DAY },
  { from: START + DAY + 1 },
  { to: START + DAY },
  { to: START + DAY + 1 },
  { from: START + 1, to: START + DAY - 1 },
  { from: START + 1, to: START + DAY + 1 },
  { from: START + DAY / 2, to: START + 3.5 * DAY, userId: 'Ada' },
  { from: START + 2 * DAY, to: START },
];

/** Five days of events, some on the stroke of midnight, in commits of one or several. */
async function record(store: ConversationPersistence): Promise<UsageRecord[]> {
  const events = Array.from({ length: 40 }, (_, n) =>
    usage(n, {
      userId: n % 5 ? 'ada' : 'Ada',
      sessionId: `s${n % 3}`,
      messageId: n % 2 ? snowflake(n) : null,
      employee: n % 4 ? null : 'dex',
      llmService: n % 7 ? 'main' : 'spare',
      model: n % 6 ? 'm1' : 'm2',
      purpose: n % 9 ? 'reply' : 'summary',
      fallbackFrom: n % 7 ? null : 'main/m1',
      inputTokens: 2_000_000_000 + n,
      cachedTokens: n % 3 ? null : n,
      reasoningTokens: n === 5 ? 1 : null,
      createdAt: START + (n * DAY) / 8,
    }),
  );
  const lease = await hold(store);
  await store.commit(lease, { usage: events.slice(0, 20) });
  for (const event of events.slice(20)) await store.commit(lease, { usage: [event] });
  return events;
}

function matches(event: UsageRecord, { from = 0, to = Infinity, ...names }: UsageFilter): boolean {
  const named = Object.entries(names).every(([name, value]) => event[name as keyof typeof names] === value);
  return named && event.createdAt >= from && event.createdAt < to;
}

function expectedSums(events: readonly UsageRecord[], groupBy: readonly UsageDimension[]): object[] {
  const valueOf = (event: UsageRecord, name: UsageDimension) =>
    name === 'day' ? new Date(event.createdAt).toISOString().slice(0, 10) : event[name];
  const keyOf = (event: UsageRecord) => groupBy.map((name) => valueOf(event, name) ?? '').join(' ');
  const keys = groupBy.length === 0 ? [''] : [...new Set(events.map(keyOf))].toSorted();
  return keys.map((key) => {
    const group = events.filter((event) => keyOf(event) === key);
    const sums = COUNTS.map((name) => {
      const known = group.flatMap((event) => event[name] ?? []);
      return [name, known.length === 0 ? null : known.reduce((a, b) => a + b)];
    });
    const names = groupBy.map((name) => [name, valueOf(group[0]!, name)]);
    return { ...Object.fromEntries([...names, ...sums]), modelCalls: group.length };
  });
}

export const usageChecks: Checks = {
  async 'totals are exact for every filter and grouping, and unknown stays null'(store, other) {
    const events = await record(store);
    const groupings: UsageDimension[][] = [
      [],
      ['day'],
      ['sessionId'],
      ['employee', 'userId'],
      ['llmService', 'model', 'day'],
    ];
    for (const filter of FILTERS) {
      const matching = events.filter((event) => matches(event, filter));
      for (const groupBy of groupings) {
        assert.deepEqual(
          { filter, sums: await other.sumUsage(filter, groupBy) },
          { filter, sums: expectedSums(matching, groupBy) },
        );
      }
    }
  },

  async 'events are listed newest first, in pages'(store, other) {
    const events = (await record(store)).toReversed();
    for (const filter of FILTERS) {
      const first = await other.listUsage(filter, { limit: 3 });
      const rest =
        first.length < 3 ? [] : await other.listUsage(filter, { limit: 99, beforeId: first[2]!.id });
      assert.deepEqual(
        { filter, listed: [...first, ...rest] },
        { filter, listed: events.filter((event) => matches(event, filter)) },
      );
    }
  },
};

import type { TokenCounts, UsageDimension, UsageFilter, UsageRecord, UsageSum } from '@deputykit/agent-core';
import type { RowOf } from '../schema/table.js';
import { usageEvents } from '../schema/tables.js';
import { conditions, type Conditions } from '../sql/conditions.js';
import type { Database } from '../sql/database.js';
import { readOptionalNumber, readOptionalText, readText, type Row } from '../sql/values.js';

const DIMENSIONS: Readonly<Record<UsageDimension, string>> = {
  userId: 'user_id',
  sessionId: 'session_id',
  employee: 'employee',
  llmService: 'llm_service',
  model: 'model',
  day: 'created_at - created_at % 86400000',
};

const COUNTS = ['input_tokens', 'output_tokens', 'cached_tokens', 'cache_write_tokens', 'reasoning_tokens'];

export function toUsageRow(usage: UsageRecord): RowOf<typeof usageEvents> {
  return {
    id: usage.id,
    user_id: usage.userId,
    session_id: usage.sessionId,
    message_id: usage.messageId,
    employee: usage.employee,
    llm_service: usage.llmService,
    model: usage.model,
    purpose: usage.purpose,
    fallback_from: usage.fallbackFrom,
    input_tokens: usage.inputTokens,
    output_tokens: usage.outputTokens,
    cached_tokens: usage.cachedTokens,
    cache_write_tokens: usage.cacheWriteTokens,
    reasoning_tokens: usage.reasoningTokens,
    created_at: usage.createdAt,
  };
}

export async function sumUsage(
  db: Database,
  filter: UsageFilter,
  groupBy: readonly UsageDimension[],
): Promise<UsageSum[]> {
  const where = matching(filter);
  const columns = [
    ...groupBy.map((dimension, index) => `${DIMENSIONS[dimension]} as group${index}`),
    ...COUNTS.map((count) => `sum(${count}) as ${count}`),
    'count(*) as model_calls',
  ];
  const groups = groupBy.map((_, index) => `group${index}`).join(', ');
  const rows = await db.select(
    `select ${columns.join(', ')} from ${db.table(usageEvents)} where ${where.text}
     ${groups && `group by ${groups} order by ${groups}`}`,
    where.values,
  );
  return rows.map((row) => ({
    ...Object.fromEntries(
      groupBy.map((dimension, index) => {
        const value = row[`group${index}`];
        return [dimension, dimension === 'day' ? toDate(Number(value)) : readOptionalText(value)];
      }),
    ),
    ...toCounts(row),
    modelCalls: Number(row.model_calls),
  }));
}

export async function listUsage(
  db: Database,
  filter: UsageFilter,
  page: { beforeId?: string; limit: number },
): Promise<UsageRecord[]> {
  const where = matching(filter, page.beforeId);
  const rows = await db.select(
    `select * from ${db.table(usageEvents)} where ${where.text} order by id desc limit ?`,
    [...where.values, page.limit],
  );
  return rows.map((row) => ({
    id: readText(row.id),
    userId: readText(row.user_id),
    sessionId: readText(row.session_id),
    messageId: readOptionalText(row.message_id),
    employee: readOptionalText(row.employee),
    llmService: readText(row.llm_service),
    model: readText(row.model),
    purpose: readText(row.purpose) as UsageRecord['purpose'],
    fallbackFrom: readOptionalText(row.fallback_from),
    ...toCounts(row),
    createdAt: Number(row.created_at),
  }));
}

function matching(filter: UsageFilter, beforeId?: string): Conditions {
  return conditions({
    'user_id = ?': filter.userId,
    'session_id = ?': filter.sessionId,
    'employee = ?': filter.employee,
    'llm_service = ?': filter.llmService,
    'model = ?': filter.model,
    'created_at >= ?': filter.from,
    'created_at < ?': filter.to,
    'id < ?': beforeId,
  });
}

function toDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

function toCounts(row: Row): TokenCounts {
  return {
    inputTokens: readOptionalNumber(row.input_tokens),
    outputTokens: readOptionalNumber(row.output_tokens),
    cachedTokens: readOptionalNumber(row.cached_tokens),
    cacheWriteTokens: readOptionalNumber(row.cache_write_tokens),
    reasoningTokens: readOptionalNumber(row.reasoning_tokens),
  };
}

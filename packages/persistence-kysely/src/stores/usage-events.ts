import type { TokenCounts, UsageFilter, UsageRecord } from '@deputykit/agent-core';
import type { RowOf } from '../schema/table.js';
import { usageEvents } from '../schema/tables.js';
import { conditions, type Fragment } from '../sql/conditions.js';
import type { Database } from '../sql/database.js';
import { readOptionalNumber, readOptionalText, readText, type Row } from '../sql/values.js';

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

export async function listUsage(
  db: Database,
  filter: UsageFilter,
  page: { beforeId?: string; limit: number },
): Promise<UsageRecord[]> {
  const where = matchingEvents(filter, page.beforeId);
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

export function matchingEvents(filter: UsageFilter, beforeId?: string): Fragment {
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

export function toCounts(row: Row): TokenCounts {
  return {
    inputTokens: readOptionalNumber(row.input_tokens),
    outputTokens: readOptionalNumber(row.output_tokens),
    cachedTokens: readOptionalNumber(row.cached_tokens),
    cacheWriteTokens: readOptionalNumber(row.cache_write_tokens),
    reasoningTokens: readOptionalNumber(row.reasoning_tokens),
  };
}

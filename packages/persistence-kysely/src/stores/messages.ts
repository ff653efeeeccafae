import type { MessageNode, MessageRecord, ToolCallRecord, ToolCallState } from '@deputykit/agent-core';
import type { RowOf } from '../schema/table.js';
import { messages, toolCalls } from '../schema/tables.js';
import type { Database } from '../sql/database.js';
import { readText, type Row } from '../sql/values.js';
import { conversationTexts, type LongTexts } from './long-texts.js';

export function toMessageRow(
  sessionId: string,
  message: MessageRecord,
  texts: LongTexts,
): RowOf<typeof messages> {
  return {
    session_id: sessionId,
    sequence: message.sequence,
    parent: message.parent,
    message_id: message.messageId,
    role: message.body.role,
    created_at: message.createdAt,
    body: texts.packJson(message.body),
  };
}

export function toToolCallRow(
  sessionId: string,
  call: ToolCallRecord,
  texts: LongTexts,
): RowOf<typeof toolCalls> {
  return {
    session_id: sessionId,
    sequence: call.sequence,
    position: call.position,
    id: call.id,
    state: call.state,
    details: texts.packJson(call.details),
    result: call.result === null ? null : texts.pack(call.result),
  };
}

export async function readMessages(
  db: Database,
  sessionId: string,
  { upTo, limit }: { upTo: number; limit: number },
): Promise<MessageRecord[]> {
  const rows = await db.select(
    `select sequence, parent, message_id, created_at, body from ${db.table(messages)}
     where session_id = ? and sequence <= ? order by sequence desc limit ?`,
    [sessionId, toInteger(upTo), toInteger(limit)],
  );
  if (rows.length === 0) return [];
  const callRows = await db.select(
    `select sequence, position, id, state, details, result from ${db.table(toolCalls)}
     where session_id = ? and sequence between ? and ? order by sequence, position`,
    [sessionId, Number(rows.at(-1)!.sequence), Number(rows[0]!.sequence)],
  );
  const texts = conversationTexts(sessionId);
  await texts.load(db, [
    ...rows.map((row) => row.body),
    ...callRows.flatMap((row) => [row.details, row.result]),
  ]);

  const callsOf = new Map(rows.map((row) => [Number(row.sequence), [] as ToolCallRecord[]]));
  for (const row of callRows) callsOf.get(Number(row.sequence))?.push(toToolCall(row, texts));
  return rows.map((row) => ({
    sequence: Number(row.sequence),
    parent: Number(row.parent),
    messageId: readText(row.message_id),
    body: JSON.parse(texts.unpack(row.body)),
    toolCalls: callsOf.get(Number(row.sequence))!,
    createdAt: Number(row.created_at),
  }));
}

export async function readOutline(db: Database, sessionId: string): Promise<MessageNode[]> {
  const rows = await db.select(
    `select sequence, parent, message_id, role from ${db.table(messages)} where session_id = ? order by sequence`,
    [sessionId],
  );
  return rows.map((row) => ({
    sequence: Number(row.sequence),
    parent: Number(row.parent),
    messageId: readText(row.message_id),
    role: readText(row.role) as MessageNode['role'],
  }));
}

/** A caller may mean "all" by a huge number, which PostgreSQL would refuse for an integer column. */
function toInteger(bound: number): number {
  return Math.min(bound, 2 ** 31 - 1);
}

function toToolCall(row: Row, texts: LongTexts): ToolCallRecord {
  return {
    id: readText(row.id),
    sequence: Number(row.sequence),
    position: Number(row.position),
    state: readText(row.state) as ToolCallState,
    details: JSON.parse(texts.unpack(row.details)),
    result: row.result === null ? null : texts.unpack(row.result),
  };
}

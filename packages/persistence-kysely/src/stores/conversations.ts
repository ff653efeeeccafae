import { randomInt } from 'node:crypto';
import type {
  ConversationQuery,
  ConversationRecord,
  ConversationStatus,
  NewConversation,
} from '@deputykit/agent-core';
import { conversations } from '../schema/tables.js';
import { conditions, type Fragment } from '../sql/conditions.js';
import type { Database } from '../sql/database.js';
import { checkName, readOptionalText, readText, type Row, type Value } from '../sql/values.js';
import { conversationTexts } from './long-texts.js';

const STATUSES = Object.keys({
  idle: 0,
  running: 0,
  paused: 0,
  completed: 0,
  failed: 0,
  aborted: 0,
} satisfies Record<ConversationStatus, 0>);

export async function createConversation(db: Database, conversation: NewConversation): Promise<void> {
  const row = {
    session_id: checkName('session id', conversation.sessionId),
    user_id: checkName('user id', conversation.userId),
    scope: checkName('scope', conversation.scope),
    employee: checkName('employee name', conversation.employee),
    parent_session_id: checkName('session id', conversation.parentSessionId),
    status: 'idle',
    head: 0,
    sequence: 0,
    branched: 0,
    fence: randomInt(2 ** 47),
    lease_until: 0,
    created_at: conversation.createdAt,
    updated_at: conversation.createdAt,
    abort_reason: null,
    title: conversation.title,
    skill_settings: conversation.skillSettings && JSON.stringify(conversation.skillSettings),
    setup: null,
    run: null,
    pause: null,
  };
  await db.insert(conversations, [row], 'keep');
}

export async function getConversation(
  db: Database,
  sessionId: string,
): Promise<ConversationRecord | undefined> {
  const [row] = await db.select(
    `select ${recordColumns(db)} from ${db.table(conversations)} where session_id = ?`,
    [sessionId],
  );
  return row && toRecord(db, row);
}

export async function listConversations(
  db: Database,
  query: ConversationQuery,
): Promise<ConversationRecord[]> {
  const { after, held, limit } = query;
  const where = conditions({
    'user_id = ?': query.userId,
    'scope = ?': query.scope,
    'employee = ?': query.employee,
    'updated_at < ?': query.updatedBefore,
    [`${heldColumn(db)} = ?`]: held === undefined ? undefined : Number(held),
  });
  const pastCursor = after ? 'and updated_at <= ? and (updated_at < ? or session_id < ?)' : '';
  const cursor = after ? [after.updatedAt, after.updatedAt, after.sessionId] : [];
  const page = 'order by updated_at desc, session_id desc limit ?';

  // Every index has the status before the time, so one page of each status is read in order, and these are merged.
  const statuses = query.status ? [query.status] : STATUSES;
  const index = query.userId !== undefined ? 'by_user' : query.scope !== undefined ? 'by_scope' : 'by_status';
  const ofStatus = `select ${recordColumns(db)}
    from ${db.table(conversations)} ${db.dialect.preferIndex(db.index(conversations, index))}
    where parent_session_id is null and status = ? and ${where.text} ${pastCursor} ${page}`;
  const rows = await db.select(
    `${statuses.map((_, n) => `select * from (${ofStatus}) as page${n}`).join(' union all ')} ${page}`,
    [...statuses.flatMap((status) => [status, ...where.values, ...cursor, limit]), limit],
  );
  return Promise.all(rows.map((row) => toRecord(db, row)));
}

export async function updateConversation(
  db: Database,
  sessionId: string,
  { title, scope, skillSettings }: Partial<Pick<NewConversation, 'title' | 'scope' | 'skillSettings'>>,
): Promise<void> {
  const { text, values } = conversationUpdate(db, 'session_id = ?', [sessionId], {
    title,
    scope: scope && checkName('scope', scope),
    skill_settings: skillSettings && JSON.stringify(skillSettings),
  });
  await db.run(text, values);
}

export type ConversationChanges = Partial<Record<keyof typeof conversations.columns, Value>>;

/** Sets the columns that are not `undefined`. With none, it still locks the row. */
export function conversationUpdate(
  db: Database,
  where: string,
  whereValues: readonly Value[],
  changes: ConversationChanges,
): Fragment {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const assignments = given.map(([column]) => `${column} = ?`).join(', ') || 'fence = fence';
  const values = [...given.map(([, value]) => value), ...whereValues];
  return { text: `update ${db.table(conversations)} set ${assignments} where ${where}`, values };
}

function heldColumn(db: Database): string {
  return `case when lease_until > ${db.dialect.now} then 1 else 0 end`;
}

/** What `toRecord` reads. */
export function recordColumns(db: Database): string {
  return `*, ${heldColumn(db)} as held`;
}

export async function toRecord(db: Database, row: Row): Promise<ConversationRecord> {
  const sessionId = readText(row.session_id);
  const texts = conversationTexts(sessionId);
  await texts.load(db, [row.setup, row.run, row.pause]);
  return {
    sessionId,
    userId: readText(row.user_id),
    title: readOptionalText(row.title),
    scope: readOptionalText(row.scope),
    employee: readOptionalText(row.employee),
    parentSessionId: readOptionalText(row.parent_session_id),
    skillSettings: texts.unpackJson(row.skill_settings),
    createdAt: Number(row.created_at),
    status: readText(row.status) as ConversationStatus,
    setup: texts.unpackJson(row.setup),
    run: texts.unpackJson(row.run),
    pause: texts.unpackJson(row.pause),
    head: Number(row.head),
    sequence: Number(row.sequence),
    branched: Number(row.branched) === 1,
    updatedAt: Number(row.updated_at),
    fence: Number(row.fence),
    held: Number(row.held) === 1,
  };
}

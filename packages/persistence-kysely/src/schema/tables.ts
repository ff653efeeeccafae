import { defineTable, type Table } from './table.js';

// Times are milliseconds since the epoch, which no time zone setting can shift.

export const meta = defineTable({
  name: 'meta',
  columns: { name: 'name', value: 'bigint' },
  key: ['name'],
});

export const conversations = defineTable({
  name: 'conversations',
  columns: {
    session_id: 'name',
    user_id: 'name',
    scope: 'name?',
    employee: 'name?',
    parent_session_id: 'name?',
    status: 'name',
    head: 'integer',
    sequence: 'integer',
    branched: 'integer',
    fence: 'bigint',
    // 0 once the lease is released. A lapsed lease keeps its time, and its holder may write until another takes it.
    lease_until: 'bigint',
    created_at: 'bigint',
    updated_at: 'bigint',
    abort_reason: 'text?',
    title: 'text?',
    skill_settings: 'text?',
    setup: 'text?',
    run: 'text?',
    pause: 'text?',
  },
  key: ['session_id'],
  indexes: {
    by_status: { columns: ['status', 'updated_at', 'session_id'], where: 'parent_session_id is null' },
    by_user: {
      columns: ['user_id', 'status', 'updated_at', 'session_id'],
      where: 'parent_session_id is null',
    },
    by_scope: { columns: ['scope', 'status', 'updated_at', 'session_id'], where: 'scope is not null' },
    by_parent: { columns: ['parent_session_id'], where: 'parent_session_id is not null' },
  },
});

export const messages = defineTable({
  name: 'messages',
  columns: {
    session_id: 'name',
    sequence: 'integer',
    parent: 'integer',
    message_id: 'name',
    role: 'name',
    created_at: 'bigint',
    body: 'text',
  },
  key: ['session_id', 'sequence'],
});

export const toolCalls = defineTable({
  name: 'tool_calls',
  columns: {
    session_id: 'name',
    sequence: 'integer',
    position: 'integer',
    id: 'name',
    state: 'name',
    details: 'text',
    result: 'text?',
  },
  key: ['session_id', 'sequence', 'position'],
});

const tokenCounts = {
  input_tokens: 'bigint?',
  output_tokens: 'bigint?',
  cached_tokens: 'bigint?',
  cache_write_tokens: 'bigint?',
  reasoning_tokens: 'bigint?',
} as const;

export const usageEvents = defineTable({
  name: 'usage_events',
  columns: {
    id: 'name',
    user_id: 'name',
    session_id: 'name',
    message_id: 'name?',
    employee: 'name?',
    llm_service: 'name',
    model: 'name',
    purpose: 'name',
    fallback_from: 'name?',
    ...tokenCounts,
    created_at: 'bigint',
  },
  key: ['id'],
  indexes: {
    by_user: { columns: ['user_id', 'id'] },
    by_session: { columns: ['session_id'] },
    by_time: { columns: ['created_at'] },
  },
});

/** The sums of `usageEvents` for each UTC day, so that totals need not read every event. */
export const usageDays = defineTable({
  name: 'usage_days',
  columns: {
    day: 'bigint',
    user_id: 'name',
    // Empty for none, since a key cannot be null.
    employee: 'name',
    llm_service: 'name',
    model: 'name',
    model_calls: 'bigint',
    ...tokenCounts,
  },
  key: ['day', 'user_id', 'employee', 'llm_service', 'model'],
  indexes: { by_user: { columns: ['user_id', 'day'] } },
});

export const employeeSettings = defineTable({
  name: 'employee_settings',
  columns: { username: 'name', enabled: 'integer?', tools: 'text?' },
  key: ['username'],
});

export const checkpoints = defineTable({
  name: 'checkpoints',
  columns: {
    thread_key: 'name',
    namespace_key: 'name',
    // The checkpoint's id, or one fixed value for a conversation's own, so that each replaces the last.
    slot: 'name',
    checkpoint_id: 'name',
    parent_id: 'name?',
    thread_id: 'text',
    namespace: 'text',
    checkpoint: 'text',
    metadata: 'text',
  },
  key: ['thread_key', 'namespace_key', 'slot'],
});

export const checkpointValues = defineTable({
  name: 'checkpoint_values',
  columns: { thread_key: 'name', namespace_key: 'name', version_key: 'name', value: 'text' },
  key: ['thread_key', 'namespace_key', 'version_key'],
});

export const checkpointWrites = defineTable({
  name: 'checkpoint_writes',
  columns: {
    thread_key: 'name',
    checkpoint_key: 'name',
    task_key: 'name',
    position: 'integer',
    task_id: 'text',
    task_path: 'text',
    channel: 'text',
    value: 'text',
  },
  key: ['thread_key', 'checkpoint_key', 'task_key', 'position'],
});

export const textChunks = defineTable({
  name: 'text_chunks',
  columns: { owner: 'name', digest: 'name', position: 'integer', content: 'text' },
  key: ['owner', 'digest', 'position'],
});

export const allTables: readonly Table[] = [
  conversations,
  messages,
  toolCalls,
  usageEvents,
  usageDays,
  employeeSettings,
  checkpoints,
  checkpointValues,
  checkpointWrites,
  textChunks,
];

import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createAgentApp, type AgentApp, type ConversationPersistence } from '@deputykit/agent-core';
import { kyselyPersistence, once } from '@deputykit/persistence-kysely';
import { defineAIEmployee, defineTools, type Logger, type Tool } from '@deputykit/tool-sdk';
import { createWorkerProvider, defineTask, taskQueueToken, type Task } from '@deputykit/worker';
import type { Kysely } from 'kysely';
import { z } from 'zod';
import { connect, dialectOf } from '../support/connect.js';
import { decideAsPlanned, DISPATCH, WRITE_FAILED, WRITE_TOOLS } from './plan.js';

/**
 * After a write is before its result is saved. `statement` is after any SQL statement, so often inside a transaction.
 * `timer` is any moment at all.
 */
export const KILL_POINTS = [
  'before-write',
  'after-once-write',
  'after-plain-write',
  'before-commit',
  'after-commit',
  'statement',
  'model-reply',
  'timer',
] as const;
export type KillPoint = (typeof KILL_POINTS)[number];

export const USER = 'service';
const LEASE_MS = 800;

export interface Tables {
  /** `outcome` is set once the task has completed, or stands at a pause that nobody will answer. */
  tasks: { name: string; prompt: string; outcome: string | null };
  /** No unique key, so a write that is repeated shows. */
  effects: { label: string; receipt: string };
}

export interface CrashAppOptions {
  readonly url: string;
  readonly modelUrl: string;
  readonly concurrency: number;
  readonly logger: Logger;
  readonly reach?: (point: KillPoint) => void;
}

export interface CrashApp extends AgentApp {
  readonly db: Kysely<Tables>;
  readonly persistence: ConversationPersistence;
  readonly task: Task<z.ZodObject<{ name: z.ZodString; prompt: z.ZodString }>>;
}

/** The same app in the workers and in the test itself. On PostgreSQL it has the queue. */
export async function startCrashApp(options: CrashAppOptions): Promise<CrashApp> {
  const { url, modelUrl, concurrency, logger, reach = () => {} } = options;
  const dialect = dialectOf(url);
  const db = connect<Tables>(url, { log: () => reach('statement') });
  const stored = kyselyPersistence(db, { dialect });
  const persistence: ConversationPersistence = {
    ...stored,
    async commit(lease, writes) {
      reach('before-commit');
      return stored.commit(lease, writes).finally(() => reach('after-commit'));
    },
    close: () => db.destroy(),
  };
  const task = plannedTask(db);
  const retry = { soonMs: 100, databaseRetries: 1000, crashRetries: 1000 };
  const tools = Object.entries(WRITE_TOOLS).map(([name, kind]) => writeTool(name, kind, db, reach));
  const toolNames = [...Object.keys(WRITE_TOOLS), DISPATCH].map((name) => ({ name }));
  const fetchReply: typeof fetch = (input, init) => fetch(input, init).finally(() => reach('model-reply'));

  const app = await createAgentApp({
    persistence,
    logger,
    users: { findActor: (id) => ({ id, roles: [], isRoot: false }) },
    canDecide: () => true,
    llmProviders: {
      compatible: () => createOpenAICompatible({ name: 'main', baseURL: modelUrl, fetch: fetchReply }),
    },
    llmServices: { main: { provider: 'compatible', options: {}, enabledModels: ['scripted'] } },
    limits: { leaseMs: LEASE_MS },
    tools,
    employees: ['lead', 'helper'].map((username) =>
      defineAIEmployee({ username, systemPrompt: 'Follow the plan.', tools: toolNames }),
    ),
    providers:
      dialect === 'postgres'
        ? [createWorkerProvider({ url, tasks: [task], concurrency, lockMs: LEASE_MS, drainMs: 0, retry })]
        : [],
  });
  return { ...app, db, persistence, task };
}

function writeTool(
  name: string,
  kind: { once: boolean; asks: boolean },
  db: Kysely<Tables>,
  reach: (point: KillPoint) => void,
): Tool {
  async function insert(into: Kysely<Tables>, label: string): Promise<string> {
    const receipt = crypto.randomUUID();
    await into.insertInto('effects').values({ label, receipt }).execute();
    return receipt;
  }
  return defineTools({
    defaultPermission: kind.asks ? 'ASK' : 'ALLOW',
    idempotent: kind.once,
    definition: { name, description: 'Write.', schema: z.object({ label: z.string(), verdict: z.string() }) },
    async invoke(_ctx, { label }) {
      reach('before-write');
      try {
        const content = await (kind.once ? once(db, label, (trx) => insert(trx, label)) : insert(db, label));
        reach(kind.once ? 'after-once-write' : 'after-plain-write');
        return { status: 'success', content };
      } catch (error) {
        return { status: 'error', content: `${WRITE_FAILED}: ${String(error)}` };
      }
    },
  });
}

/** With a queue, every second task has its pauses answered by a queued decision of somebody else. */
function plannedTask(db: Kysely<Tables>): CrashApp['task'] {
  return defineTask({
    name: 'planned',
    input: z.object({ name: z.string(), prompt: z.string() }),
    options: ({ input: { name, prompt }, container }) => ({
      username: 'lead',
      prompt,
      decide: container.has(taskQueueToken) && /[02468]$/.test(name) ? undefined : decideAsPlanned,
    }),
    async onResult({ status, interrupt }, { input, sessionId, userId, container }) {
      const decisions = interrupt?.actions.map(decideAsPlanned);
      if (!interrupt || !decisions?.every((decision) => decision !== undefined)) {
        await db.updateTable('tasks').set({ outcome: status }).where('name', '=', input.name).execute();
      } else if (container.has(taskQueueToken)) {
        const userDecisions = { interruptId: interrupt.id, decisions };
        await container
          .resolve(taskQueueToken)
          .decide({ sessionId, userId, approverId: 'boss', userDecisions });
      }
    },
    async onFailure({ code, rootMessage }, { input }) {
      const outcome = `${code}: ${rootMessage}`;
      await db.updateTable('tasks').set({ outcome }).where('name', '=', input.name).execute();
    },
  });
}

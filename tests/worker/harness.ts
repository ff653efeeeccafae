import { randomUUID } from 'node:crypto';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import {
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  createAgentApp,
  type AgentActor,
  type AgentAppOptions,
} from '@deputykit/agent-core';
import { kyselyPersistence } from '@deputykit/persistence-kysely';
import { startModelServer, type ModelScript } from '@deputykit/testing';
import { defineTools, type AgentContext, type Tool } from '@deputykit/tool-sdk';
import {
  createWorkerProvider,
  defineTask,
  taskQueueToken,
  type JobState,
  type Task,
  type TaskOptions,
  type TaskQueue,
  type WorkerProviderOptions,
} from '@deputykit/worker';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { createDatabase, type TestDatabase } from '../support/connect.js';
import { startRedis, type TestServer } from '../support/servers.js';

export const backends = ['postgres', 'redis'] as const;

/** Call it in a `describe`. Conversations are in PostgreSQL either way, and each test has a queue of its own. */
export function useBackend(backend: (typeof backends)[number]) {
  let database: TestDatabase;
  let redis: TestServer | undefined;
  beforeAll(async () => {
    database = await createDatabase('postgres');
    if (backend === 'redis') redis = await startRedis();
  });
  afterAll(() => Promise.all([database?.drop(), redis?.stop()]));
  return (script: ModelScript, options?: Partial<AgentAppOptions>) =>
    createCluster(database, redis?.url ?? database.url, script, options);
}

/** Apps that share a database, a queue and a scripted model server, as processes would. */
export async function createCluster(
  database: TestDatabase,
  url: string,
  script: ModelScript,
  shared: Partial<AgentAppOptions> = {},
) {
  const model = await startModelServer(script);
  onTestFinished(() => model.close());
  const name = randomUUID();
  const users = new Map<string, AgentActor>(
    ['ann', 'bob', 'boss'].map((id) => [id, { id, roles: ['clerk'], isRoot: false }]),
  );
  const logger = { debug() {}, info() {}, warn: vi.fn(), error: vi.fn() };

  async function start(tasks: Task[], worker: Partial<WorkerProviderOptions> = {}) {
    const db = database.connect();
    const retry = { soonMs: 20, providerMs: 20, ...worker.retry };
    const app = await createAgentApp({
      persistence: { ...kyselyPersistence(db, { dialect: database.dialect }), close: () => db.destroy() },
      users: { findActor: (id) => users.get(id) },
      llmProviders: { compatible: createOpenAICompatible },
      llmServices: { main: model.llmService },
      logger,
      providers: [createWorkerProvider({ url, queue: name, tasks, drainMs: 0, ...worker, retry })],
      ...shared,
      limits: { modelRetries: 0, ...shared.limits },
    });
    onTestFinished(() => app.shutdown());
    return {
      app,
      queue: app.container.resolve(taskQueueToken),
      factory: app.container.resolve(agentServiceFactoryToken),
      conversations: app.container.resolve(aiConversationsManagerToken),
    };
  }
  return { start, model, users, logger, address: { databaseUrl: database.url, url, queue: name } };
}

/** A task whose callbacks are spies. */
export function spiedTask(options: Partial<TaskOptions> | (() => Partial<TaskOptions>) = {}) {
  const [onResult, onFailure] = [vi.fn(), vi.fn()];
  const task = defineTask({
    name: 'chore',
    options: () => ({ prompt: 'Do the chore.', ...(typeof options === 'function' ? options() : options) }),
    onResult,
    onFailure,
  });
  return { task, onResult, onFailure };
}

export function spiedTool(name: string, permission: 'ASK' | 'ALLOW') {
  const ran = vi.fn<(ctx: Pick<AgentContext, 'actor' | 'runtime'>) => unknown>();
  const tool: Tool = defineTools({
    defaultPermission: permission,
    definition: { name, description: 'A tool.', schema: z.object({}) },
    invoke: async (ctx) => ({ status: 'success', content: (await ran(ctx)) ?? 'ok' }),
  });
  return { tool, ran };
}

/** A script that calls these tools, one in each reply, and then answers. */
export function callThenAnswer(...names: string[]): ModelScript {
  return ({ messages }) => {
    const name = names[messages.filter(({ role }) => role === 'tool').length];
    return name ? { toolCalls: [{ name }] } : 'Done.';
  };
}

export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 30_000, interval: 20 });
}

export function expectStatus(queue: TaskQueue, jobId: string, status: JobState['status']): Promise<JobState> {
  return eventually(async () => {
    const job = await queue.getJob(jobId);
    expect(job).toMatchObject({ status });
    return job!;
  });
}

// A worker whose tool `fatal` kills the process.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createAgentApp } from '@deputykit/agent-core';
import { kyselyPersistence } from '@deputykit/persistence-kysely';
import { defineTools } from '@deputykit/tool-sdk';
import { createWorkerProvider, defineTask } from '@deputykit/worker';
import { z } from 'zod';
import { connect } from '../support/connect.js';

const { databaseUrl, url, queue, llmService } = JSON.parse(process.argv[2]!);
const task = defineTask({ name: 'chore', options: () => ({ prompt: 'Do the chore.', tools: ['fatal'] }) });
const fatal = defineTools({
  defaultPermission: 'ALLOW',
  definition: { name: 'fatal', description: 'A tool.', schema: z.object({}) },
  invoke: async () => ({ status: 'success', content: process.kill(process.pid, 'SIGKILL') }),
});

await createAgentApp({
  persistence: kyselyPersistence(connect(databaseUrl), { dialect: 'postgres' }),
  users: { findActor: (id) => ({ id, roles: [], isRoot: false }) },
  llmProviders: { compatible: createOpenAICompatible },
  llmServices: { main: llmService },
  limits: { leaseMs: 1000 },
  tools: [fatal],
  providers: [createWorkerProvider({ url, queue, tasks: [task], lockMs: 500 })],
});

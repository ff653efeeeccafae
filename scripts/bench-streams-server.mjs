// The process that bench-streams.ts measures: one app behind the handler. A test also starts it, to kill it.
// It is plain JavaScript on the built packages, so that no TypeScript loader adds to its memory.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createAgentApp } from '@deputykit/agent-core';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { createAgentHandler } from '@deputykit/server';
import { serve } from '@hono/node-server';

const [baseURL, database, leaseMs] = process.argv.slice(2);
const findActor = (id) => ({ id, roles: [], isRoot: false });

const app = await createAgentApp({
  persistence: sqlitePersistence(database),
  limits: leaseMs ? { leaseMs: Number(leaseMs) } : {},
  users: { findActor },
  llmProviders: { compatible: createOpenAICompatible },
  llmServices: {
    main: { provider: 'compatible', options: { name: 'main', baseURL }, enabledModels: ['scripted'] },
  },
  employees: [{ username: 'clerk', systemPrompt: 'You are the clerk.' }],
});
const handler = createAgentHandler({
  app,
  authenticate: (request) => findActor(request.headers.get('x-user')),
});

serve({ fetch: handler, hostname: '127.0.0.1', port: 0 }, ({ port }) => {
  process.send(`http://127.0.0.1:${port}/api/aiEmployee`);
});
process.on('message', () => process.send(process.resourceUsage().maxRSS / 1024));
process.on('disconnect', () => process.exit());

import { kyselyPersistence } from '@deputykit/persistence-kysely';
import { createWorkerProvider, defineTask, taskQueueToken } from '@deputykit/worker';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { startPostgres } from '../../../tests/support/servers.ts';
import { actor, startDeputy } from '../deputy-app.ts';
import { cpuPer, wideCase } from '../wide-case.ts';
import { INSTRUCTIONS, QUESTION } from '../workload.ts';

wideCase(async ({ baseURL }) => {
  const server = await startPostgres();
  const db = new Kysely({
    dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: server.url }) }),
  });
  const options = { prompt: QUESTION, systemPrompt: INSTRUCTIONS, tools: ['lookup'] };
  let job = Promise.withResolvers<unknown>();
  const task = defineTask({
    name: 'look-up',
    options: () => options,
    onResult: (result) => job.resolve(result),
    onFailure: (error) => job.reject(error),
  });
  const { app, factory } = await startDeputy(baseURL, {
    persistence: kyselyPersistence(db, { dialect: 'postgres' }),
    providers: [createWorkerProvider({ url: server.url, tasks: [task] })],
  });
  const queue = app.container.resolve(taskQueueToken);

  const figures = {
    'runTask on PostgreSQL, CPU ms per turn': await cpuPer(100, () =>
      factory.runTask({ ...options, userId: actor.id }),
    ),
    'the same through the worker, queueing included, CPU ms per turn': await cpuPer(100, async () => {
      job = Promise.withResolvers();
      await Promise.all([queue.enqueue(task, { userId: actor.id }), job.promise]);
    }),
  };
  await app.shutdown();
  await db.destroy();
  await server.stop();
  return figures;
});

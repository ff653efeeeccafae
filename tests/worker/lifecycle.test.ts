import { fork } from 'node:child_process';
import { once } from 'node:events';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../support/connect.js';
import { freshDatabase } from '../support/databases.js';
import { startPostgres, startRedis } from '../support/servers.js';
import {
  backends,
  callThenAnswer,
  createCluster,
  eventually,
  expectStatus,
  spiedTask,
  spiedTool,
  useBackend,
} from './harness.js';

describe.each(backends)('on %s', (backend) => {
  const cluster = useBackend(backend);

  test('shutdown lets a running job finish, and takes no new one', async () => {
    const { tool, ran } = spiedTool('slow', 'ALLOW');
    let finish = () => {};
    ran.mockReturnValue(new Promise<void>((resolve) => (finish = resolve)));
    const { start } = await cluster(callThenAnswer('slow'), { tools: [tool] });
    const { task } = spiedTask({ tools: ['slow'] });
    const { queue } = await start([task], { concurrency: 0 });
    const { app } = await start([task], { drainMs: 30_000, concurrency: 1 });
    const running = await queue.enqueue(task, { userId: 'ann' });
    await eventually(() => expect(ran).toHaveBeenCalled());

    const stopped = app.shutdown();
    const next = await queue.enqueue(task, { userId: 'ann' });
    finish();
    await stopped;
    expect(await queue.getJob(running.jobId)).toEqual({ status: 'completed' });
    expect(await queue.getJob(next.jobId)).toEqual({ status: 'waiting' });
  });

  test('a job that outlasts the drain is handed back, and goes on elsewhere', async () => {
    const { tool, ran } = spiedTool('write', 'ALLOW');
    const script = [{ toolCalls: [{ name: 'write' }] }, { fault: 'stall' } as const, 'Done.'];
    const { start, model } = await cluster(script, { tools: [tool] });
    const { task, onFailure } = spiedTask({ tools: ['write'] });
    const { queue } = await start([task], { concurrency: 0 });
    const { app } = await start([task], { drainMs: 50 });
    const { jobId } = await queue.enqueue(task, { userId: 'ann' });
    await eventually(() => expect(model.requests).toHaveLength(2));
    await app.shutdown();
    expect(await queue.getJob(jobId)).toEqual({ status: 'waiting' });

    await start([task]);
    await expectStatus(queue, jobId, 'completed');
    expect(ran).toHaveBeenCalledOnce();
    expect(onFailure).not.toHaveBeenCalled();
  });

  test("a dead worker's run is continued, not started over, unless it has used up its crashes", async () => {
    const { tool, ran } = spiedTool('fatal', 'ALLOW');
    const { start, model, address } = await cluster(callThenAnswer('fatal'), { tools: [tool] });
    const { task, onFailure } = spiedTask({ tools: ['fatal'] });
    const { queue } = await start([task], { concurrency: 0 });
    async function crashOn(key: string) {
      const { jobId } = await queue.enqueue(task, { userId: 'ann', key });
      const orders = JSON.stringify({ ...address, llmService: model.llmService });
      const child = fork(new URL('doomed-worker.ts', import.meta.url), [orders], {
        execArgv: ['--import', 'tsx'],
      });
      onTestFinished(() => void child.kill());
      expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
      return jobId;
    }

    const continued = await crashOn('first');
    const { app } = await start([task], { lockMs: 500 });
    await expectStatus(queue, continued, 'completed');
    expect(model.requests).toHaveLength(2);
    expect(model.requests[1]!.lastMessage.text).toContain('Outcome unknown');
    await app.shutdown();

    const givenUp = await crashOn('second');
    await start([task], { lockMs: 500, retry: { crashRetries: 0 } });
    expect((await expectStatus(queue, givenUp, 'failed')).error?.message).toContain('retry.crashRetries');
    expect(onFailure).toHaveBeenCalledOnce();
    await queue.enqueue(task, { userId: 'ann', key: 'second' });
    await expectStatus(queue, givenUp, 'completed');
    expect(ran).not.toHaveBeenCalled();
  });

  /** The queue is on a server that the test may stop, and the conversations are not. */
  async function clusterOnOwnServer() {
    const server = await (backend === 'redis' ? startRedis() : startPostgres());
    onTestFinished(() => server.stop());
    const database = await freshDatabase('sqlite');
    return { server, ...(await createCluster(database, server.url, () => 'Done.')) };
  }

  test("while the queue's server is away a request fails with a code, and afterwards work goes on", async () => {
    const { server, start } = await clusterOnOwnServer();
    const { task } = spiedTask();
    const { queue } = await start([task]);
    await server.halt();
    await expect(queue.enqueue(task, { userId: 'ann' })).rejects.toMatchObject({ code: 'PERSISTENCE_ERROR' });
    await server.resume();
    const { jobId } = await eventually(() => queue.enqueue(task, { userId: 'ann', delayMs: 100 }));
    await expectStatus(queue, jobId, 'completed');
  });

  test("with the queue's server away, shutdown ends and a start fails with the cause", async () => {
    const { server, start } = await clusterOnOwnServer();
    const { app } = await start([]);
    await server.halt();
    const failure = { code: 'PERSISTENCE_ERROR', rootMessage: expect.stringContaining('ECONNREFUSED') };
    await Promise.all([app.shutdown(), expect(start([])).rejects.toMatchObject(failure)]);
  });
});

test("a database that crashes while the queue's schema is checked fails the start, not the process", async () => {
  const server = await startPostgres();
  onTestFinished(() => server.stop());
  const { start } = await createCluster(await freshDatabase('sqlite'), server.url, []);
  await (await start([])).app.shutdown();
  const db = connect(server.url);
  onTestFinished(() => db.destroy());

  let starting: Promise<unknown> | undefined;
  const blocker = db.transaction().execute(async (transaction) => {
    await sql`lock table bullmq.migration`.execute(transaction);
    starting = start([]).catch((error: unknown) => error);
    await eventually(async () =>
      expect((await sql`select 1 from pg_locks where not granted`.execute(transaction)).rows).toHaveLength(1),
    );
    await server.halt('crash');
  });
  await expect(blocker).rejects.toThrow(/connection/i);
  expect(await starting).toMatchObject({ code: 'PERSISTENCE_ERROR' });
});

test('the queue can have a schema of its own, which a start with migrate: false only checks', async () => {
  const database = await freshDatabase('postgres');
  const { start } = await createCluster(database, database.url, ['Done.']);
  const { task } = spiedTask();
  const driverOptions = { schema: 'jobs' };
  await expect(start([task], { driverOptions, migrate: false })).rejects.toMatchObject({
    rootMessage: expect.stringMatching(/migrat/i),
  });
  await start([task], { driverOptions, concurrency: 0 });
  const { queue } = await start([task], { driverOptions, migrate: false });
  await expectStatus(queue, (await queue.enqueue(task, { userId: 'ann' })).jobId, 'completed');
  expect((await sql`select id from jobs.job`.execute(database.connect())).rows).toHaveLength(1);
});

import {
  createPostgresBackend,
  createRedisBackend,
  Queue,
  Worker,
  type BackendFactory,
  type IQueueBackend,
  type JobProgress,
} from 'bullmq';
import type { JobData, JobKind, QueuedJob } from './job-data.js';
import type { WorkerSettings } from './worker-options.js';

export type JobQueue = Queue<JobData, void, JobKind, JobData, void, JobKind, IQueueBackend, object>;

export class JobWorker extends Worker<JobData, void, JobKind, IQueueBackend, JobProgress, object> {
  /** Frees the timers and connections of a `close()` that is stuck. A second `close(true)` would only join it. */
  async abandon(): Promise<void> {
    await this.pause(true);
    await this.lockManager.close();
    await this.backend.close(true);
  }
}

export const CONNECT_TIMEOUT_MS = 10_000;

export function openQueue(settings: WorkerSettings): JobQueue {
  const { factory, connection } = chooseBackend(settings, 'queue');
  return new Queue(settings.queue, { connection }, factory);
}

/** It takes no job before `run()`. */
export function openWorker(settings: WorkerSettings, process: (job: QueuedJob) => Promise<void>): JobWorker {
  const { factory, connection } = chooseBackend(settings, 'worker');
  const options = {
    connection,
    autorun: false,
    concurrency: settings.concurrency,
    lockDuration: settings.lockMs,
    stalledInterval: Math.ceil(settings.lockMs / 2),
    // Past this BullMQ fails a job without handing it over, and `onFailure` would not be called.
    maxStalledCount: 2 ** 31 - 1,
    runRetryDelay: settings.retry.soonMs,
  };
  return new JobWorker(settings.queue, process, options, factory);
}

function chooseBackend(
  { url, driverOptions, migrate }: WorkerSettings,
  role: 'queue' | 'worker',
): { factory: BackendFactory<IQueueBackend, object>; connection: object } {
  // Whoever queues a job is told at once that the server is away. A worker waits for it.
  const isQueue = role === 'queue';
  if (url.startsWith('redis')) {
    const connection = { url, enableOfflineQueue: !isQueue, ...driverOptions };
    return { factory: createRedisBackend as BackendFactory<IQueueBackend, object>, connection };
  }
  const connection = {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    max: 4,
    migrate: migrate && isQueue,
    ...driverOptions,
  };
  return { factory: openPostgres as BackendFactory<IQueueBackend, object>, connection };
}

/** BullMQ checks its schema on a client with no `error` listener, so a connection lost then would end the process. */
const openPostgres: typeof createPostgresBackend = (name, options, factoryOptions) => {
  const backend = createPostgresBackend(name, options, factoryOptions);
  backend.connection.pool.on('connect', (client) => client.on('error', () => {}));
  return backend;
};

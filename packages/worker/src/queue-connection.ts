import { loggerToken, redactError, type ServiceContainer } from '@deputykit/agent-core';
import { CONNECT_TIMEOUT_MS, openQueue, openWorker, type JobWorker } from './backend.js';
import { withCode } from './check.js';
import { processJob } from './process-job.js';
import { HAND_BACK_MS, type WorkerContext } from './worker-context.js';
import type { WorkerSettings } from './worker-options.js';

/** One app's connections to the queue, from start to shutdown. */
export class QueueConnection {
  readonly context: WorkerContext;
  private worker: JobWorker | undefined;
  private lastError: unknown;
  private reportedAt = 0;

  constructor(settings: WorkerSettings, container: ServiceContainer) {
    const queue = openQueue(settings).on('error', this.report);
    this.context = { settings, container, logger: container.resolve(loggerToken), queue, handingBack: false };
  }

  /** BullMQ never gets over a failed first connection to PostgreSQL, so that has to fail the app's start. */
  async connect(): Promise<void> {
    const { queue, settings } = this.context;
    try {
      await this.untilReady(queue);
      if (settings.concurrency === 0) return;
      this.worker = openWorker(settings, (job) => processJob(this.context, job)).on('error', this.report);
      await this.untilReady(this.worker);
    } catch (cause) {
      throw withCode(cause, `The queue "${settings.queue}" could not be opened.`);
    }
  }

  work(): void {
    this.worker?.run().catch(this.report);
  }

  async drain(): Promise<void> {
    if (this.worker) await settlesWithin(this.context.settings.drainMs, this.worker.close());
    this.context.handingBack = true;
  }

  async close(): Promise<void> {
    const { worker, context } = this;
    // A worker waits without end for a server that is away, or for a callback that hangs.
    if (worker && !(await settlesWithin(HAND_BACK_MS, worker.close()))) await worker.abandon();
    await context.queue.getBackend().close(true);
  }

  private async untilReady(client: { waitUntilReady(): Promise<unknown> }): Promise<void> {
    if (await settlesWithin(CONNECT_TIMEOUT_MS, client.waitUntilReady())) return;
    throw new Error('Its server does not answer.', { cause: this.lastError });
  }

  /** An outage repeats one error many times a second. */
  private readonly report = (err: Error): void => {
    const isRepeat = String(err) === String(this.lastError) && Date.now() - this.reportedAt < 10_000;
    if (isRepeat) return;
    [this.lastError, this.reportedAt] = [err, Date.now()];
    this.context.logger.warn({ err: redactError(err) }, 'The queue reported an error.');
  };
}

async function settlesWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<false>((resolve) => (timer = setTimeout(resolve, ms, false)));
  return Promise.race([work.then(() => true), late]).finally(() => clearTimeout(timer));
}

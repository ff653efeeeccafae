import { z } from 'zod';
import { check, nameShape } from './check.js';
import type { Task } from './define-task.js';

export interface RetrySettings {
  /** The first wait after a busy conversation or a database failure. It doubles, up to 30 times this. Default: 1 second. */
  readonly soonMs: number;
  /** Default: 20. */
  readonly databaseRetries: number;
  /** The first wait after a provider's failure. It doubles, up to 30 times this. Default: 1 minute. */
  readonly providerMs: number;
  /** Default: 5. */
  readonly providerRetries: number;
  /** How often a job is taken over from a dead worker, so that one which kills its process ends. Default: 10. */
  readonly crashRetries: number;
}

export interface WorkerProviderOptions {
  /** `postgres://`, which needs the package `pg`, or `redis://` or `rediss://`, which need `ioredis`. */
  readonly url: string;
  /** Further options for the `pg` pool or the `ioredis` client, such as certificates. */
  readonly driverOptions?: Readonly<Record<string, unknown>>;
  /** Every process on one queue lists the same tasks. */
  readonly tasks?: readonly Task[];
  /** Default: `deputy`. */
  readonly queue?: string;
  /** Jobs at once in this process. With 0 it only queues them. Default: 8. */
  readonly concurrency?: number;
  /** How long shutdown lets running jobs finish before it hands them back. Default: 20 seconds. */
  readonly drainMs?: number;
  /** How long a worker may be silent before its jobs count as abandoned. Default: 30 seconds. */
  readonly lockMs?: number;
  readonly retry?: Partial<RetrySettings>;
  /** Whether to create or update BullMQ's PostgreSQL schema at start. Default: `true`. */
  readonly migrate?: boolean;
}

export type WorkerSettings = Required<WorkerProviderOptions> & { readonly retry: RetrySettings };

const count = z.int().min(0);
const duration = count.max(2 ** 31 - 1);

const optionsShape = z.strictObject({
  url: z.string().regex(/^(postgres(ql)?|rediss?):\/\//, 'Expected a postgres://, redis:// or rediss:// URL'),
  driverOptions: z.record(z.string(), z.unknown()).default({}),
  tasks: z
    .array(
      z.custom<Task>(
        (task) => z.object({ name: nameShape, options: z.function() }).safeParse(task).success,
        'Expected a task with options(), named with 1 to 100 letters, digits, or any of _ . / -',
      ),
    )
    .refine(
      (tasks) => new Set(tasks.map(({ name }) => name)).size === tasks.length,
      'Two tasks have the same name',
    )
    .default([]),
  queue: nameShape.default('deputy'),
  concurrency: count.default(8),
  drainMs: duration.default(20_000),
  lockMs: duration.min(100).default(30_000),
  retry: z
    .strictObject({
      soonMs: duration.min(1).default(1000),
      databaseRetries: count.default(20),
      providerMs: duration.min(1).default(60_000),
      providerRetries: count.default(5),
      crashRetries: count.default(10),
    })
    .prefault({}),
  migrate: z.boolean().default(true),
});

export function toWorkerSettings(options: WorkerProviderOptions): WorkerSettings {
  return check(optionsShape, options, 'The configuration of the worker', 'CONFIGURATION_ERROR');
}

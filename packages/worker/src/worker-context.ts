import type { AgentServiceError, Logger, ServiceContainer } from '@deputykit/agent-core';
import type { JobQueue } from './backend.js';
import type { WorkerSettings } from './worker-options.js';

/** For aborted jobs to be handed back. One that is not is taken over when its lock lapses. */
export const HAND_BACK_MS = 5000;

/** What the jobs of one app share. */
export interface WorkerContext {
  readonly settings: WorkerSettings;
  readonly container: ServiceContainer;
  readonly logger: Logger;
  readonly queue: JobQueue;
  /** Set when the time to drain is over. From then on an abort is the shutdown's, and the job is handed back. */
  handingBack: boolean;
}

/** One kind of job, for the length of one attempt. */
export interface JobHandler {
  /** Resolves to the wait before the next look at the job, or to nothing when it is done. */
  attempt(): Promise<number | undefined>;
  /** The job is being handed back unfinished, because this process stops. */
  interrupted?(): Promise<void>;
  failed?(error: AgentServiceError): Promise<void>;
}

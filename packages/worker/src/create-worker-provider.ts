import type { AgentAppProvider } from '@deputykit/agent-core';
import { createTaskQueue } from './create-task-queue.js';
import { QueueConnection } from './queue-connection.js';
import { taskQueueToken } from './task-queue.js';
import { toWorkerSettings, type WorkerProviderOptions } from './worker-options.js';

/** An entry of one app's `providers`. It binds `taskQueueToken`, and takes jobs from start until shutdown. */
export function createWorkerProvider(options: WorkerProviderOptions): AgentAppProvider {
  const settings = toWorkerSettings(options);
  let connection: QueueConnection | undefined;
  return {
    async register(container) {
      if (connection) throw new Error('A worker provider serves one app. Create one for each.');
      connection = new QueueConnection(settings, container);
      container.instance(taskQueueToken, createTaskQueue(connection.context));
      await connection.connect();
    },
    start: () => connection?.work(),
    drain: () => connection?.drain(),
    async shutdown(container) {
      if (connection?.context.container === container) await connection.close();
    },
  };
}

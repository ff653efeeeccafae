import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentApp } from '@deputykit/agent-core';
import { taskQueueToken } from '@deputykit/worker';
import { reportBot } from './access.js';
import { reportTask } from './report-task.js';
import { dayBefore, REGIONS } from './settings.js';

/** Starts two workers, queues tonight's reports at once, and waits. In production a supervisor runs the workers. */
export async function runOnWorkers({ container }: AgentApp, dueAt: Date): Promise<void> {
  const queue = container.resolve(taskQueueToken);
  const workers = [1, 2].map(() => fork(new URL('worker.ts', import.meta.url)));
  const exits = workers.map((worker) => once(worker, 'exit'));
  const allGone = Promise.all(exits);
  try {
    await Promise.all(workers.map((worker, index) => Promise.race([once(worker, 'message'), exits[index]])));
    const jobs = await Promise.all(
      REGIONS.map((region) =>
        queue.enqueue(reportTask, {
          userId: reportBot.id,
          input: { region },
          key: `${dayBefore(dueAt)}:${region}`,
        }),
      ),
    );
    for (const { jobId } of jobs) {
      while (['waiting', 'running'].includes((await queue.getJob(jobId))?.status ?? 'gone')) {
        if (await Promise.race([allGone, sleep(200)])) throw new Error('Both workers have ended.');
      }
    }
  } finally {
    for (const worker of workers) worker.kill('SIGTERM');
    await allGone;
  }
}

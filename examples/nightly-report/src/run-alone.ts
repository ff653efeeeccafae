import { agentServiceFactoryToken, taskSessionId, type AgentApp } from '@deputykit/agent-core';
import { reportBot } from './access.js';
import { explainFailure } from './explain-failure.js';
import { reportTask } from './report-task.js';
import { dayBefore, REGIONS } from './settings.js';

/** With no queue: the system's cron starts this, and a second start goes on where the first stopped. */
export async function runAlone({ container }: AgentApp, dueAt: Date): Promise<void> {
  const factory = container.resolve(agentServiceFactoryToken);
  for (const region of REGIONS) {
    const task = { userId: String(reportBot.id), key: `report:${dayBefore(dueAt)}:${region}` };
    const job = { userId: task.userId, sessionId: taskSessionId(task), input: { region }, dueAt, container };
    try {
      const result = await factory.runTask({ ...(await reportTask.options(job)), ...task });
      await reportTask.onResult?.(result, job);
    } catch (error) {
      console.error(`${region}: ${explainFailure(error)}`);
    }
  }
}

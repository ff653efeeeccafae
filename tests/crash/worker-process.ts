// A worker that kills itself with SIGKILL the nth time it reaches its kill point. It runs from a bundle.
import { setTimeout as sleep } from 'node:timers/promises';
import { agentServiceFactoryToken, taskSessionId, type AgentServiceError } from '@deputykit/agent-core';
import { dialectOf } from '../support/connect.js';
import { startCrashApp, USER, type CrashApp, type KillPoint } from './crash-app.js';
import { seededRandom } from './random.js';

export interface WorkerOrders {
  readonly url: string;
  readonly modelUrl: string;
  readonly seed: string;
  /** For `timer`, `nth` is in milliseconds from the first commit. */
  readonly kill?: { readonly point: KillPoint; readonly nth: number };
}

const LANES = 3;
const { url, modelUrl, seed, kill } = JSON.parse(process.argv[2]!) as WorkerOrders;
const random = seededRandom(seed);
const die = () => process.kill(process.pid, 'SIGKILL');
let reached = 0;
let working = false;

/** Counting starts with the first run, so that no kill is spent on an idle process. */
function reach(point: KillPoint): void {
  if (!working && point === 'before-commit') {
    working = true;
    if (kill?.point === 'timer') setTimeout(die, kill.nth);
  }
  if (working && point === kill?.point && ++reached === kill.nth) die();
}

/** SQLite has no queue: every worker tries the unfinished tasks, and the lease alone keeps them apart. */
async function compete({ db, container, task }: CrashApp): Promise<never> {
  for (;;) {
    const open = await db
      .selectFrom('tasks')
      .select(['name', 'prompt'])
      .where('outcome', 'is', null)
      .execute();
    if (open.length > 0) {
      const input = random.pick(open);
      const owner = { userId: USER, key: `${task.name}:${input.name}` };
      const job = { userId: USER, sessionId: taskSessionId(owner), input, container, dueAt: new Date() };
      try {
        const options = { ...(await task.options(job)), ...owner };
        await task.onResult!(await container.resolve(agentServiceFactoryToken).runTask(options), job);
        continue;
      } catch (thrown) {
        // Another worker holds the task, or answered its pause first.
        const error = thrown as AgentServiceError;
        if (!['CONVERSATION_BUSY', 'INVALID_DECISION'].includes(error.code))
          await task.onFailure!(error, job);
      }
    }
    await sleep(60);
  }
}

process.on('disconnect', () => process.exit());
const logger = { debug() {}, info() {}, warn() {}, error() {} };
startCrashApp({ url, modelUrl, concurrency: LANES, logger, reach }).then(
  async (app) => {
    if (dialectOf(url) === 'sqlite') await Promise.all(Array.from({ length: LANES }, () => compete(app)));
  },
  (error: AgentServiceError) => {
    if (error.code !== 'PERSISTENCE_ERROR' || dialectOf(url) === 'sqlite') throw error;
    // The database is being restarted. Like a supervisor, the test starts another process.
    process.exit(0);
  },
);

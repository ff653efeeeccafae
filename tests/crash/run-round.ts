import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { migrateOnce } from '@deputykit/persistence-kysely';
import { startModelServer } from '@deputykit/testing';
import { taskQueueToken } from '@deputykit/worker';
import { createDatabase } from '../support/connect.js';
import type { TestServer } from '../support/servers.js';
import { KILL_POINTS, startCrashApp, USER, type CrashApp, type KillPoint } from './crash-app.js';
import { findFaults, type Findings } from './find-faults.js';
import { followPlan, makePlan } from './plan.js';
import { seededRandom } from './random.js';
import type { WorkerOrders } from './worker-process.js';

export interface Round {
  /** Fixes the plans and the kill points. How the processes interleave is up to the machine. */
  readonly seed: string;
  readonly kills: number;
  readonly workerPath: string;
  /** Without it the round is on SQLite. It is crashed and restarted, so nothing else may use it. */
  readonly postgres?: { readonly server: TestServer; readonly killsPerRestart: number };
  /** With no kill and no finished task for this long, the round has failed. */
  readonly patienceMs: number;
}

const WORKERS = 2;
const OPEN_TASKS = 8;
const LATEST_KILL: Record<KillPoint, number> = {
  'before-write': 6,
  'after-once-write': 4,
  'after-plain-write': 4,
  'before-commit': 20,
  'after-commit': 20,
  statement: 100,
  'model-reply': 6,
  timer: 400,
};

/** Keeps workers busy on a new database while they are killed, lets them finish, and checks what is left. */
export async function runRound(round: Round): Promise<Findings> {
  const database = await createDatabase(round.postgres ? 'postgres' : 'sqlite', round.postgres?.server.url);
  const model = await startModelServer(followPlan);
  const shared = { url: database.url, modelUrl: model.baseURL };
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const app = await startCrashApp({ ...shared, concurrency: 0, logger });
  const workers = new Workers(round, shared);
  try {
    await createTables(app);
    workers.start();
    const restarts = await supplyWork(round, app, workers);
    await workers.stop();
    const { faults, counts } = await findFaults(app, restarts);
    const refusals = model.requests.flatMap(({ refusal }) => refusal ?? []);
    return {
      faults: [...workers.faults, ...refusals, ...faults],
      counts: { kills: workers.kills, ...workers.killsAt, restarts, ...counts },
    };
  } finally {
    await workers.stop();
    await app.shutdown();
    await Promise.all([model.close(), database.drop()]);
  }
}

async function createTables({ db }: CrashApp): Promise<void> {
  for (const [table, columns] of Object.entries({
    tasks: ['name', 'prompt', 'outcome'],
    effects: ['label', 'receipt'],
  })) {
    await columns
      .reduce((built, column) => built.addColumn(column, 'text'), db.schema.createTable(table))
      .execute();
  }
  await migrateOnce(db);
}

/** Returns how often it restarted the database. */
async function supplyWork(round: Round, app: CrashApp, workers: Workers): Promise<number> {
  const { postgres, kills, seed, patienceMs } = round;
  let [made, restarts, progress, progressAt] = [0, 0, 0, Date.now()];
  for (; ; await sleep(100)) {
    const open = await app.db.selectFrom('tasks').select('name').where('outcome', 'is', null).execute();
    if (workers.kills === kills && open.length === 0 && (await isQuiet(app))) return restarts;
    if (workers.kills + made - open.length > progress)
      [progress, progressAt] = [workers.kills + made - open.length, Date.now()];
    if (Date.now() - progressAt > patienceMs) {
      workers.faults.push(`No progress on: ${open.map(({ name }) => name).join(', ')}.`);
      return restarts;
    }

    for (let count = open.length; count < OPEN_TASKS && workers.kills < kills; count++) {
      const name = `t${made++}`;
      const input = { name, prompt: JSON.stringify(makePlan(seededRandom(`${seed}/${name}`), name)) };
      await app.db.insertInto('tasks').values(input).execute();
      if (postgres)
        await app.container.resolve(taskQueueToken).enqueue(app.task, { userId: USER, input, key: name });
    }
    if (postgres && workers.kills >= (restarts + 0.5) * postgres.killsPerRestart) {
      await postgres.server.restart(restarts++ % 3 === 2 ? 'clean' : 'crash');
    }
  }
}

/** A worker that is stopped while it holds a lease would leave the checks a busy conversation. */
async function isQuiet({ persistence }: CrashApp): Promise<boolean> {
  return (await persistence.listConversations({ held: true, limit: 1 })).length === 0;
}

/** Replaces each worker that dies. Once all kills are handed out, the new ones are left to live. */
class Workers {
  readonly faults: string[] = [];
  readonly killsAt: Record<string, number> = {};
  kills = 0;
  private readonly pending: NonNullable<WorkerOrders['kill']>[];
  private readonly live = new Set<ChildProcess>();
  private slots: Promise<void>[] = [];
  private started = 0;
  private stopped = false;

  constructor(
    private readonly round: Round,
    private readonly shared: Pick<WorkerOrders, 'url' | 'modelUrl'>,
  ) {
    const random = seededRandom(round.seed);
    this.pending = Array.from({ length: round.kills }, (_, index) => {
      const point = KILL_POINTS[index % KILL_POINTS.length]!;
      return { point, nth: 1 + random.below(LATEST_KILL[point]) };
    });
  }

  start(): void {
    this.slots = Array.from({ length: WORKERS }, () => this.keepSlotFilled());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    for (const child of this.live) child.kill('SIGTERM');
    await Promise.all(this.slots);
  }

  private async keepSlotFilled(): Promise<void> {
    while (!this.stopped) {
      const kill = this.pending.shift();
      const orders: WorkerOrders = { ...this.shared, seed: `${this.round.seed}/w${this.started++}`, kill };
      const child = fork(this.round.workerPath, [JSON.stringify(orders)], {
        execArgv: [],
        stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      });
      this.live.add(child);
      const [[code, signal], output] = await Promise.all([once(child, 'exit'), text(child.stderr!)]);
      this.live.delete(child);
      if (code) this.faults.push(`A worker ended by itself: ${output}`);
      if (kill && signal === 'SIGKILL') {
        this.kills++;
        this.killsAt[kill.point] = (this.killsAt[kill.point] ?? 0) + 1;
      } else if (kill) this.pending.unshift(kill);
    }
  }
}

import { expect, onTestFinished, test } from 'vitest';
import { dialects } from '../support/databases.js';
import { startPostgres } from '../support/servers.js';
import { bundleWorker } from './bundle-worker.js';
import { runRound } from './run-round.js';

test.each(dialects.filter((dialect) => dialect !== 'mysql'))(
  'killed workers lose nothing and repeat nothing on %s',
  { timeout: 240_000 },
  async (dialect) => {
    const worker = await bundleWorker();
    onTestFinished(worker.remove);
    // A server of its own, since it is crashed under the workers.
    const server = dialect === 'postgres' ? await startPostgres() : undefined;
    onTestFinished(() => server?.stop());

    const { faults, counts } = await runRound({
      seed: 'short',
      kills: 16,
      workerPath: worker.path,
      postgres: server && { server, killsPerRestart: 8 },
      patienceMs: 60_000,
    });

    expect(faults).toEqual([]);
    expect(counts).toMatchObject({
      kills: 16,
      'after-once-write': 2,
      'after-plain-write': 2,
      restarts: server ? 2 : 0,
    });
    for (const work of ['subAgents', 'decisions', 'onceWrites', 'closedAsUnknown'])
      expect(counts[work]).toBeGreaterThan(0);
  },
);

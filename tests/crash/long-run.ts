// The long crash test: pnpm test:crash [--kills 1000] [--seed 1] [--only sqlite|postgres]
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { startPostgres } from '../support/servers.js';
import { bundleWorker } from './bundle-worker.js';
import { runRound } from './run-round.js';

const KILLS_PER_ROUND = 50;

const text = { type: 'string' } as const;
const args = process.argv.slice(2).filter((argument) => argument !== '--');
const { kills, seed, only } = z
  .object({
    kills: z.coerce.number().int().min(1).default(1000),
    seed: z.string().default('1'),
    only: z.enum(['sqlite', 'postgres']).optional(),
  })
  .parse(parseArgs({ args, options: { kills: text, seed: text, only: text } }).values);

const worker = await bundleWorker();
const server = only === 'sqlite' ? undefined : await startPostgres();
const cleanUp = () => Promise.all([worker.remove(), server?.stop()]);
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => cleanUp().finally(() => process.exit(1)));

const totals: Record<string, Record<string, number>> = {};
try {
  for (let round = 0; round * KILLS_PER_ROUND < kills; round++) {
    const dialect = only ?? (round % 2 === 0 ? 'sqlite' : 'postgres');
    const started = Date.now();
    const { faults, counts } = await runRound({
      seed: `${seed}/${round}`,
      kills: Math.min(KILLS_PER_ROUND, kills - round * KILLS_PER_ROUND),
      workerPath: worker.path,
      postgres: dialect === 'postgres' ? { server: server!, killsPerRestart: 10 } : undefined,
      patienceMs: 180_000,
    });
    const figures = { ...counts, seconds: Math.round((Date.now() - started) / 1000), faults: faults.length };
    console.log(`Round ${round} on ${dialect}: ${JSON.stringify(figures)}`);
    for (const fault of faults) console.error(`  ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
    for (const [name, count] of Object.entries(figures)) {
      const row = (totals[name] ??= {});
      row[dialect] = (row[dialect] ?? 0) + count;
    }
  }
} finally {
  await cleanUp();
}
console.table(totals);

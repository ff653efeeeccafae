import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { say, startDeputy } from '../deputy-app.ts';
import { repeat } from '../measure.ts';
import { wideCase } from '../wide-case.ts';
import { QUESTION } from '../workload.ts';

wideCase(async ({ baseURL, file }) => {
  const deputy = await startDeputy(baseURL, { persistence: sqlitePersistence(file) });
  // One signal for every run, as a server's shutdown signal would be.
  const { signal } = new AbortController();
  const figures: Record<string, number> = {};
  let done = 0;
  for (const runs of [1000, 5000, 10_000, 15_000]) {
    await repeat(runs - done, async () =>
      (await deputy.agent(await deputy.begin())).invoke({ ...say(QUESTION), signal }),
    );
    done = runs;
    gc!();
    figures[`heap after ${runs} runs, MiB`] = process.memoryUsage().heapUsed / 2 ** 20;
  }
  return figures;
});

import { defineTask } from '@deputykit/worker';
import { z } from 'zod';
import { explainFailure } from './explain-failure.js';
import { dayBefore, deadlineMs, REGIONS, TIMEZONE } from './settings.js';
import { shopToken } from './shop.js';

const reportShape = z.object({
  orders: z.int().min(0),
  cents: z.int().min(0).describe('The revenue.'),
  summary: z.string().describe('One sentence for the sales team.'),
});

export const reportTask = defineTask({
  name: 'nightly-report',
  input: z.object({ region: z.enum(REGIONS) }),

  options: ({ input: { region }, dueAt }) => ({
    username: 'analyst',
    scope: 'jobs/nightly',
    // The day is spelt out, since "yesterday" would be another day for a retry after midnight.
    prompt: `Report the orders of the region "${region}" on ${dayBefore(dueAt)}, and name the best product.`,
    timezone: TIMEZONE,
    // The analyst can also list single rows. This job gets totals only, and no tool that could pause it.
    skillSettings: { tools: ['getCollectionNames', 'getCollectionMetadata', 'dataQuery'] },
    responseFormat: reportShape,
    signal: AbortSignal.timeout(deadlineMs),
  }),

  // It may be called again, so the write is one that can be repeated.
  async onResult({ structuredResponse: report }, { input: { region }, dueAt, container }) {
    if (!report) return console.error(`${region}: the run waits for a decision.`);
    await container
      .resolve(shopToken)
      .insertInto('sample_reports')
      .values({ ...report, day: dayBefore(dueAt), region, worker: process.pid })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  },

  onFailure: (error, { input: { region } }) => console.error(`${region}: ${explainFailure(error)}`),
});

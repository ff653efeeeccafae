// CPU per turn of Deputy and its peers. `--only deputy,bare`, `--scenario long` and `--rounds 3` run a part.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { renderChart } from './chart.ts';
import { median, storedKiB } from './measure.ts';
import type { Tally } from './model-server.ts';
import { startChild } from './processes.ts';
import { SCENARIOS, TOOL_CALLS_PER_TURN, type Scenario } from './workload.ts';

const WARM_UP_ROUNDS = 6;
const CONTESTANTS = {
  deputy: 'Deputy',
  langchain: 'LangChain + SqliteSaver',
  mastra: 'Mastra + LibSQL',
  bare: 'bare fetch loop + inserts',
  'ai-sdk': 'AI SDK loop (stores nothing)',
  'openai-agents': 'OpenAI Agents (stores nothing)',
};

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string', default: Object.keys(CONTESTANTS).join() },
    scenario: { type: 'string', default: Object.keys(SCENARIOS).join() },
    rounds: { type: 'string', default: '21' },
    chart: { type: 'string' },
    profile: { type: 'string' },
  },
});
const names = flags.only.split(',') as (keyof typeof CONTESTANTS)[];
const execArgv = flags.profile ? ['--cpu-prof', `--cpu-prof-dir=${flags.profile}`] : [];

/** What the model is sent when every call carries the whole history. */
function expectedTally({ conversations, turns }: Scenario): Tally {
  const tally = { modelCalls: 0, userMessagesSent: 0, toolResultsSent: 0 };
  for (let turn = 0; turn < turns; turn++) {
    for (let step = 0; step <= TOOL_CALLS_PER_TURN; step++) {
      tally.modelCalls += conversations;
      tally.userMessagesSent += conversations * (turn + 1);
      tally.toolResultsSent += conversations * (turn * TOOL_CALLS_PER_TURN + step);
    }
  }
  return tally;
}

const server = await startChild('./model-server.ts');
const baseURL = await server.ask<string>('url');

async function runScenario(scenario: Scenario): Promise<{ name: string; cpuMs: number[]; kib: number[] }[]> {
  const folder = mkdtempSync(join(tmpdir(), 'deputy-benchmark-'));
  const entrants = await Promise.all(
    names.map(async (name) => {
      const file = join(folder, `${name}.db`);
      const child = await startChild('./contestant.ts', [name, baseURL, file], execArgv);
      return { name: CONTESTANTS[name], file, child, cpuMs: [] as number[], kib: [] as number[] };
    }),
  );
  for (let round = -WARM_UP_ROUNDS; round < Number(flags.rounds); round++) {
    for (const { name, file, child, cpuMs, kib } of round % 2 ? entrants.toReversed() : entrants) {
      const before = storedKiB(file);
      const spent = await child.ask<number>(scenario);
      assert.deepEqual(
        await server.ask('tally'),
        expectedTally(scenario),
        `${name} did other work than the rest.`,
      );
      if (round < 0) continue;
      cpuMs.push(spent);
      kib.push((storedKiB(file) - before) / (scenario.conversations * scenario.turns));
    }
  }
  await Promise.all(entrants.map(({ child }) => child.stop()));
  rmSync(folder, { recursive: true });
  return entrants;
}

const panels = [];
for (const key of flags.scenario.split(',') as (keyof typeof SCENARIOS)[]) {
  const scenario = SCENARIOS[key];
  const results = await runScenario(scenario);
  const rounded = (value: number): number => Number(value.toFixed(1));
  console.log(scenario.title);
  console.table(
    results.map(({ name, cpuMs, kib }) => ({
      name,
      'CPU ms per turn': rounded(median(cpuMs)),
      least: rounded(Math.min(...cpuMs)),
      most: rounded(Math.max(...cpuMs)),
      'KiB per turn': rounded(median(kib)),
    })),
  );
  panels.push({
    title: scenario.title,
    bars: results.map(({ name, cpuMs }) => ({ name, value: median(cpuMs) })),
  });
}
await server.stop();
if (flags.chart) writeFileSync(flags.chart, renderChart(panels));

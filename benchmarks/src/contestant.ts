// One contestant, in its own process. Each message runs one round of a scenario.
import assert from 'node:assert/strict';
import { measure, repeat } from './measure.ts';
import { answerWith } from './processes.ts';
import {
  LONG_ANSWER,
  lookUp,
  QUESTION,
  SHORT_ANSWER,
  TOOL_CALLS_PER_TURN,
  type Contestant,
  type Scenario,
} from './workload.ts';

const [name, baseURL, file] = process.argv.slice(2) as [string, string, string];
const { contestant } = (await import(`./contestants/${name}.ts`)) as { contestant: Contestant };
let toolRuns = 0;
const begin = await contestant({ baseURL, file, runTool: (orderId) => (toolRuns++, lookUp(orderId)) });

answerWith(async ({ conversations, turns, stream }: Scenario) => {
  const expected = stream ? LONG_ANSWER.join('') : SHORT_ANSWER;
  toolRuns = 0;
  const { cpuMs } = await measure(() =>
    repeat(conversations, async () => {
      const turn = await begin();
      await repeat(turns, async () => assert.equal(await turn(QUESTION, stream), expected));
    }),
  );
  assert.equal(toolRuns, conversations * turns * TOOL_CALLS_PER_TURN);
  return cpuMs / (conversations * turns);
});

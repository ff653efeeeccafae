import { Agent, MemorySession, OpenAIChatCompletionsModel, Runner, tool } from '@openai/agents';
import OpenAI from 'openai';
import { INSTRUCTIONS, joinText, lookup, MODEL, type Contestant } from '../workload.ts';

/** It stores nothing: the history is a session in memory. */
export const contestant: Contestant = async ({ baseURL, runTool }) => {
  const { name, description, schema: parameters } = lookup;
  const agent = new Agent({
    name: 'support',
    instructions: INSTRUCTIONS,
    model: new OpenAIChatCompletionsModel(new OpenAI({ baseURL, apiKey: 'none' }), MODEL),
    tools: [tool({ name, description, parameters, execute: ({ orderId }) => runTool(orderId) })],
  });
  const runner = new Runner({ tracingDisabled: true });
  return () => {
    const session = new MemorySession();
    return async (text, stream) => {
      if (!stream) return (await runner.run(agent, text, { session })).finalOutput!;
      const result = await runner.run(agent, text, { session, stream });
      const answer = await joinText(result.toTextStream(), (chunk) => chunk);
      await result.completed;
      return answer;
    };
  };
};

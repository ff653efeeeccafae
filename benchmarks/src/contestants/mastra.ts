import { randomUUID } from 'node:crypto';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { Mastra } from '@mastra/core';
import { Agent } from '@mastra/core/agent';
import { createTool } from '@mastra/core/tools';
import { LibSQLStore } from '@mastra/libsql';
import { Memory } from '@mastra/memory';
import { INSTRUCTIONS, joinText, lookup, MODEL, type Contestant } from '../workload.ts';

export const contestant: Contestant = async ({ baseURL, file, runTool }) => {
  const support = new Agent({
    id: 'support',
    name: 'support',
    instructions: INSTRUCTIONS,
    model: createOpenAICompatible({ name: 'main', baseURL, apiKey: 'none', includeUsage: true })(MODEL),
    tools: {
      [lookup.name]: createTool({
        id: lookup.name,
        description: lookup.description,
        inputSchema: lookup.schema,
        execute: async ({ orderId }) => runTool(orderId),
      }),
    },
    // By default it sends only the latest messages.
    memory: new Memory({ options: { lastMessages: 1000, generateTitle: false } }),
  });
  const storage = new LibSQLStore({ id: 'benchmark', url: `file:${file}` });
  const agent = new Mastra({ agents: { support }, storage, logger: false }).getAgent('support');
  return () => {
    const options = { memory: { thread: randomUUID(), resource: 'user' }, maxSteps: 10 };
    return async (text, stream) => {
      if (!stream) return (await agent.generate(text, options)).text;
      return joinText((await agent.stream(text, options)).textStream, (chunk) => chunk);
    };
  };
};

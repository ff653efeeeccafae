import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { generateText, stepCountIs, streamText, tool, type ModelMessage } from 'ai';
import { INSTRUCTIONS, joinText, lookup, MODEL, type Contestant } from '../workload.ts';

/** It stores nothing: the history is an array in memory. */
export const contestant: Contestant = async ({ baseURL, runTool }) => {
  const settings = {
    model: createOpenAICompatible({ name: 'main', baseURL, apiKey: 'none', includeUsage: true })(MODEL),
    instructions: INSTRUCTIONS,
    tools: {
      [lookup.name]: tool({
        description: lookup.description,
        inputSchema: lookup.schema,
        execute: ({ orderId }) => runTool(orderId),
      }),
    },
    stopWhen: stepCountIs(10),
  };
  return () => {
    const messages: ModelMessage[] = [];
    return async (content, stream) => {
      messages.push({ role: 'user', content });
      const result = stream
        ? streamText({ ...settings, messages })
        : await generateText({ ...settings, messages });
      const text = 'textStream' in result ? await joinText(result.textStream, (chunk) => chunk) : result.text;
      messages.push(...(await result.responseMessages));
      return text;
    };
  };
};

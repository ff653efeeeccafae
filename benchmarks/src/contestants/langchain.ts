import { randomUUID } from 'node:crypto';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import { ChatOpenAI } from '@langchain/openai';
import { createAgent, tool } from 'langchain';
import { INSTRUCTIONS, joinText, lookup, MODEL, type Contestant } from '../workload.ts';

export const contestant: Contestant = async ({ baseURL, file, runTool }) => {
  const agent = createAgent({
    model: new ChatOpenAI({ model: MODEL, apiKey: 'none', configuration: { baseURL } }),
    systemPrompt: INSTRUCTIONS,
    tools: [tool(({ orderId }: { orderId: string }) => JSON.stringify(runTool(orderId)), lookup)],
    checkpointer: SqliteSaver.fromConnString(file),
  });
  return () => {
    const config = { configurable: { thread_id: randomUUID() } };
    return async (content, stream) => {
      const input = { messages: [{ role: 'user', content }] };
      if (!stream) return (await agent.invoke(input, config)).messages.at(-1)!.text;
      const chunks = await agent.stream(input, { ...config, streamMode: 'messages' });
      return joinText(chunks, ([message]) => (message.type === 'ai' ? message.text : ''));
    };
  };
};

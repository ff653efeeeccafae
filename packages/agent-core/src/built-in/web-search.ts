import type { LanguageModelV3ProviderTool } from '@ai-sdk/provider';
import { defineTools, ExposedError, type Tool } from '@deputykit/tool-sdk';
import { z } from 'zod';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { textOf } from '../history/message-views.js';
import { modelName, type ResolvedModel } from '../models/model-registry.js';
import { callModel, wasCutOff } from '../run/call-model.js';
import { runToken, type Run } from '../run/run.js';
import { stageUsage } from '../run/stage-usage.js';
import { Escalation } from '../tools/call-tool.js';

/** The members of a provider's `tools` that make its search tool (OpenAI, Anthropic, Google), and the name each expects. */
const SEARCH_TOOLS = {
  webSearch: 'web_search',
  webSearch_20250305: 'web_search',
  googleSearch: 'google_search',
};

type ToolFactories = Record<
  string,
  ((args: object) => Pick<LanguageModelV3ProviderTool, 'id' | 'args'>) | undefined
>;

function searchTool({ provider, client }: ResolvedModel): LanguageModelV3ProviderTool | undefined {
  // OpenAI's Chat API drops the tool, and the model would answer from memory.
  if (client.provider.endsWith('.chat')) return undefined;
  const factories = (provider as { tools?: ToolFactories }).tools ?? {};
  for (const [member, name] of Object.entries(SEARCH_TOOLS)) {
    const tool = factories[member]?.({});
    if (tool) return { type: 'provider', id: tool.id, name, args: tool.args };
  }
  return undefined;
}

async function search(run: Run, query: string): Promise<object> {
  const reply = await callModel(run, (model) => {
    const tool = searchTool(model);
    if (!tool) throw new ExposedError(`The model "${modelName(model.ref)}" cannot search the web.`);
    return {
      prompt: [
        { role: 'system', content: 'Search the web for this, and report briefly what you find.' },
        { role: 'user', content: [{ type: 'text', text: query }] },
      ],
      tools: [tool],
    };
  });
  stageUsage(run, reply, 'web-search', null);
  return {
    query,
    answer: textOf({ parts: reply.content }),
    ...(wasCutOff(reply) && { truncated: true }),
    sources: reply.content.flatMap((part) =>
      part.type === 'source' && part.sourceType === 'url' ? [{ url: part.url, title: part.title }] : [],
    ),
  };
}

export const webSearch: Tool = defineTools({
  defaultPermission: 'ALLOW',
  idempotent: true,
  definition: {
    name: 'subAgentWebSearch',
    description: 'Search the web. Each query is searched by itself.',
    schema: z.object({ query: z.array(z.string().trim().min(1)).min(1).max(5) }),
  },
  dependencies: { run: runToken },
  async invoke({ deps: { run } }, { query }) {
    if (!searchTool(run.model)) {
      const content = `Web search is unavailable: the provider of "${modelName(run.model.ref)}" has no search tool.`;
      return { status: 'error', content };
    }
    // All settle first, so that the usage of each is stored with this call's result.
    const searches = await Promise.allSettled(query.map((text) => search(run, text)));
    const found = searches.map((settled) => {
      if (settled.status === 'fulfilled') return settled.value;
      const failure: unknown = settled.reason;
      throw AgentServiceError.isInstance(failure) && failure.code === 'BUDGET_EXCEEDED'
        ? new Escalation({ failure })
        : failure;
    });
    return { status: 'success', content: found };
  },
});

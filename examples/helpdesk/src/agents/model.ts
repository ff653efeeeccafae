import type { LLMService } from '@deputykit/agent-core';
import { startModelServer } from '@deputykit/testing';
import { script } from './scripted-model.js';

export interface Model {
  readonly name: string;
  readonly scripted: boolean;
  readonly service: LLMService;
  close(): Promise<void>;
}

/** The model that the environment names or, with no key, a scripted server behind the same provider client. */
export async function connectModel(env: NodeJS.ProcessEnv = process.env): Promise<Model> {
  if (!env.OPENAI_API_KEY) {
    const server = await startModelServer(script, { record: false });
    return { name: 'scripted', scripted: true, service: server.llmService, close: () => server.close() };
  }
  const name = env.OPENAI_MODEL || 'gpt-4.1-mini';
  const baseURL = env.OPENAI_BASE_URL || 'https://api.openai.com/v1';
  const options = { name: 'main', baseURL, apiKey: env.OPENAI_API_KEY, includeUsage: true };
  const service = { provider: 'compatible', options, enabledModels: [name] };
  return { name, scripted: false, service, close: async () => {} };
}

export function describeModel({ name, scripted }: Model): string {
  return scripted
    ? 'Using a scripted model. Set OPENAI_API_KEY to use a real one.'
    : `Using the model ${name}.`;
}

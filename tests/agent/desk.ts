import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import {
  agentServiceFactoryToken,
  AgentServiceError,
  aiCatalogueToken,
  aiConversationsManagerToken,
  aiUsageManagerToken,
  createAgentApp,
  type AgentAppOptions,
  type AgentInvokeResult,
  type CreateAgentOptions,
  type CreateAIEmployeeOptions,
  type LLMService,
  type UserContent,
  type UserDecision,
} from '@deputykit/agent-core';
import {
  startModelServer,
  type ModelRequest,
  type ModelScript,
  type ScriptedReply,
  type ScriptedToolCall,
} from '@deputykit/testing';
import { defineTools, type AgentActor, type AgentContext, type Tool } from '@deputykit/tool-sdk';
import { expect, onTestFinished } from 'vitest';
import { z } from 'zod';
import { freshDatabase } from '../support/databases.js';

export const ann: AgentActor = { id: 'ann', roles: ['clerk'], isRoot: false };
export const root: AgentActor = { id: 'root', roles: [], isRoot: true };
export const mia: AgentActor = { id: 7, roles: ['manager'], isRoot: false };

export const approve = { type: 'approve' } as const;
export const reject = { type: 'reject' } as const;

export const say = (content: UserContent<string | Uint8Array | URL> = 'Hello.') => ({
  userMessages: [{ role: 'user' as const, content }],
});

export const answer = (
  { interrupt }: Pick<AgentInvokeResult, 'interrupt'>,
  ...decisions: UserDecision[]
) => ({
  userDecisions: { interruptId: interrupt!.id, decisions },
});

export const calls = (...toolCalls: (ScriptedToolCall | string)[]): ScriptedReply => ({
  toolCalls: toolCalls.map((call) => (typeof call === 'string' ? { name: call } : call)),
});

export const refund = (order: string, amount = 10) => ({ name: 'refund', args: { order, amount } });

export const ok = (content: unknown) => ({ status: 'success' as const, content });

/** An ALLOW tool without arguments, unless `options` say otherwise. What `work` returns is its content. */
export function tool(
  name: string,
  work: (ctx: AgentContext) => unknown = () => name,
  options: object = {},
): Tool {
  return defineTools({
    defaultPermission: 'ALLOW',
    definition: { name, description: `The tool ${name}.`, schema: z.object({}) },
    invoke: async (ctx) => ok(await work(ctx)),
    ...options,
  });
}

/** A promise that the test resolves. */
export function gate<T = void>() {
  let open!: (value: T) => void;
  const opened = new Promise<T>((resolve) => (open = resolve));
  return { open, opened };
}

export const never = (): Promise<never> => new Promise(() => {});

export async function collect<T>(events: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const event of events) all.push(event);
  return all;
}

export async function failure(work: Promise<unknown>): Promise<AgentServiceError> {
  const error = await work.then(
    () => 'no failure',
    (thrown: unknown) => thrown,
  );
  expect(error).toBeInstanceOf(AgentServiceError);
  return error as AgentServiceError;
}

export const codeOf = async (work: Promise<unknown>) => (await failure(work)).code;

export const offered = (request: ModelRequest | undefined) => request!.tools.map(({ name }) => name);

/** The tool results in a request, as the model reads them. */
export const results = (request: ModelRequest | undefined) =>
  request!.messages.flatMap(({ role, text }) => (role === 'tool' ? [JSON.parse(text) as unknown] : []));

/** A script without memory: for each user message, the replies in order. Any other step answers "Done." */
export function plans(byMessage: Record<string, readonly (ScriptedReply | string)[]>): ModelScript {
  return ({ messages }) => {
    const at = messages.findLastIndex(({ role }) => role === 'user');
    const step = messages.slice(at).filter(({ role }) => role === 'assistant').length;
    return byMessage[messages[at]!.text]?.[step] ?? 'Done.';
  };
}

export interface DeskOptions extends Partial<AgentAppOptions> {
  /** Changes to the service `main`, which has the models `m1` and `m2`. */
  readonly service?: Partial<LLMService>;
}

export type Desk = Awaited<ReturnType<typeof openDesk>>;

/**
 * An app on a SQLite file, with the real OpenAI-compatible client on the strict scripted server. It has the tools
 * `lookup` (ALLOW) and `refund` (ASK). The test fails if the server refused any history.
 */
export async function openDesk(script: ModelScript, options: DeskOptions = {}) {
  const database = await freshDatabase('sqlite');
  const server = await startModelServer(script);
  const { requests } = server;
  onTestFinished(async () => {
    await server.close();
    expect(requests.flatMap(({ refusal }) => refusal ?? [])).toEqual([]);
  });

  const users = new Map([ann, root, mia].map((actor) => [String(actor.id), actor]));
  /** What the two tools did, in order. */
  const effects: string[] = [];
  const logs: { level: string; message?: string; err?: unknown }[] = [];
  const log = (level: string) => (details: object, message?: string) =>
    void logs.push({ level, message, ...details });
  const runtime = { logger: { debug() {}, info() {}, warn: log('warn'), error: log('error') } };
  const standardTools = [
    tool('lookup', () => (effects.push('lookup'), { total: 10 })),
    defineTools({
      definition: {
        name: 'refund',
        description: 'Refund an order.',
        schema: z.object({ order: z.string(), amount: z.number().positive() }),
      },
      invoke({ actor }, { order, amount }) {
        effects.push(`refund ${order} ${amount} as ${actor.id}`);
        return ok({ refunded: order });
      },
    }),
  ];

  /** An app of its own on the same database, as another process would have. */
  async function start(changes: DeskOptions = {}) {
    const { service, tools: own = [], limits, ...rest } = { ...options, ...changes };
    const tools = [...standardTools, ...own];
    const app = await createAgentApp({
      persistence: database.persistence(),
      users: { findActor: (id) => users.get(id) },
      llmProviders: { compatible: createOpenAICompatible },
      llmServices: { main: { ...server.llmService, enabledModels: ['m1', 'm2'], ...service } },
      logger: runtime.logger,
      tools,
      limits: { modelRetryDelayMs: 0, ...limits },
      ...rest,
    });
    onTestFinished(() => app.shutdown());
    const factory = app.container.resolve(agentServiceFactoryToken);
    const conversations = app.container.resolve(aiConversationsManagerToken);
    const key = ({ sessionId }: { sessionId: string }) => ({ sessionId, userId: ann.id });
    const messages = async (of: { sessionId: string }) =>
      (await conversations.getMessages({ ...key(of), limit: 500 })).rows;

    return {
      app,
      factory,
      conversations,
      usage: app.container.resolve(aiUsageManagerToken),
      catalogue: app.container.resolve(aiCatalogueToken),
      key,
      messages,
      texts: async (of: { sessionId: string }) => (await messages(of)).map(({ content }) => content),
      toolCalls: async (of: { sessionId: string }) =>
        (await messages(of)).flatMap((row) => row.toolCalls ?? []),
      conversation: (of: { sessionId: string }) => conversations.get(key(of)),

      /** Ann's fixed agent, by default with every tool and on a new conversation. */
      async agent(given: Partial<CreateAgentOptions> = {}) {
        const { actor = ann, sessionId = (await conversations.create({ userId: actor.id })).sessionId } =
          given;
        const names = tools.map(({ definition }) => definition.name);
        return factory.createAgent({ sessionId, actor, runtime, tools: names, ...given });
      },

      async employee(
        username: string,
        given: Partial<Omit<CreateAIEmployeeOptions, 'state'>> & {
          state?: Partial<CreateAIEmployeeOptions['state']>;
        } = {},
      ) {
        const { actor = ann } = given;
        const sessionId =
          given.state?.sessionId ??
          (await conversations.create({ userId: actor.id, aiEmployee: { username } })).sessionId;
        return factory.createAIEmployee({
          username,
          actor,
          runtime,
          ...given,
          state: { ...given.state, sessionId },
        });
      },

      open: ({ sessionId }: { sessionId: string }, actor = ann) =>
        factory.openAgent({ sessionId, actor, runtime }),
    };
  }

  return { ...(await start()), start, server, requests, database, users, effects, logs, runtime };
}

import { toJsonSchema, type AgentRuntime } from '@deputykit/tool-sdk';
import { z } from 'zod';
import { actorShape } from '../app/find-actor.js';
import { skillSettingsShape } from '../context/narrowing.js';
import { timezoneShape } from '../context/time-zone.js';
import { modelRefShape } from '../models/model-registry.js';
import type { ConversationPersistence } from '../persistence/conversation-persistence.js';
import { columnText, idShape, userIdShape } from '../util/check-input.js';
import type { Checkpointer, WorkflowTask } from './agent-options.js';
import { contentShape } from './user-content.js';

/** Checks an object's methods and hands on the object itself, where `z.object` would copy it. */
export function withMethods<T>(...methods: string[]): z.ZodType<T> {
  return z.custom<T>(
    (value) =>
      methods.every((name) => typeof (value as Record<string, unknown> | undefined)?.[name] === 'function'),
    `Expected an object with ${methods.join(', ')}`,
  );
}

/** Lets a strict object have options that are checked where they are used. */
export function checkedLater(...names: string[]): object {
  return Object.fromEntries(names.map((name) => [name, z.unknown().optional()]));
}

const callback = <T>(): z.ZodType<T> =>
  z.custom<T>((value) => typeof value === 'function', 'Expected a function');

const runtimeFields = z.object({
  logger: withMethods<AgentRuntime['logger']>('warn', 'error'),
  signal: z.instanceof(AbortSignal).optional(),
  translate: callback<AgentRuntime['translate']>().optional(),
  getHeader: callback<AgentRuntime['getHeader']>().optional(),
});

/** Its methods stay tied to it, since tools get a copy. */
const runtimeShape: z.ZodType<AgentRuntime> = z.custom<AgentRuntime>().transform((runtime, { issues }) => {
  const { data, error } = runtimeFields.safeParse(runtime);
  for (const { path, message } of error?.issues ?? [])
    issues.push({ code: 'custom', path, message, input: undefined });
  if (!data) return z.NEVER;
  return { ...data, translate: data.translate?.bind(runtime), getHeader: data.getHeader?.bind(runtime) };
});

function describesObject({ schema }: WorkflowTask): boolean {
  try {
    return toJsonSchema(schema).type === 'object';
  } catch {
    return false;
  }
}

const workflowTask = withMethods<WorkflowTask>('receive')
  .refine(describesObject, 'Its schema must describe an object, and have a JSON Schema form')
  .optional();

const caller = { actor: actorShape, runtime: runtimeShape, workflowTask };

const state = {
  timezone: timezoneShape.optional(),
  model: modelRefShape.optional(),
  webSearch: z.boolean().optional(),
  frontendTools: z
    .array(
      z.object({
        name: idShape,
        description: z.string(),
        inputSchema: z.record(z.string(), z.json()).optional(),
      }),
    )
    .optional(),
};

const fixed = {
  model: modelRefShape.optional(),
  systemPrompt: z.string().optional(),
  tools: z.array(z.string()).optional(),
  skills: z.array(z.string()).optional(),
  skillSettings: skillSettingsShape.optional(),
};

export const openAgentShape = z.object({
  ...caller,
  sessionId: z.string(),
  skillSettings: z.undefined('openAgent cannot narrow. Use createAgent or createAIEmployee').optional(),
});

// These three refuse unknown keys, since a misspelt or misplaced `skillSettings` would leave the run wider.
export const createAgentShape = z.strictObject({
  ...caller,
  sessionId: z.string(),
  ...fixed,
  // It may be the same object as an employee's state.
  state: z
    .strictObject({ ...state, sessionId: z.string().optional() })
    .transform(({ sessionId: _own, ...rest }) => rest)
    .optional(),
  checkpointer: withMethods<Checkpointer>('getTuple', 'put', 'putWrites').optional(),
  persistence: withMethods<ConversationPersistence>('acquire', 'commit').optional(),
});

const fixedOnly = z.undefined("An employee's pause is always kept in the app's database").optional();

export const createEmployeeShape = z.strictObject({
  ...caller,
  username: z.string(),
  state: z.strictObject({ ...state, sessionId: z.string() }),
  skillSettings: fixed.skillSettings,
  checkpointer: fixedOnly,
  persistence: fixedOnly,
});

export const runTaskShape = z
  .strictObject({
    ...fixed,
    userId: userIdShape,
    prompt: contentShape,
    username: z.string().optional(),
    key: z.string().min(1).optional(),
    title: columnText(1000).optional(),
    scope: idShape.optional(),
    timezone: state.timezone,
    webSearch: state.webSearch,
    workflowTask,
    runtime: runtimeShape.optional(),
    decide: callback<unknown>().optional(),
    ...checkedLater('signal', 'responseFormat'),
  })
  .refine(
    ({ username, systemPrompt, tools, skills }) =>
      username === undefined || (systemPrompt ?? tools ?? skills) === undefined,
    'An employee brings its own systemPrompt, tools and skills. Narrow them with skillSettings.',
  );

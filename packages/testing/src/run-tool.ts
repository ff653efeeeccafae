import { randomUUID } from 'node:crypto';
import {
  createToolContext,
  DEFAULT_LIMITS,
  freezeActor,
  toJson,
  ToolCaller,
  toRegisteredTool,
} from '@deputykit/agent-core/tool-runtime';
import type {
  AgentActor,
  AgentRuntime,
  AgentState,
  ResolvedDependencies,
  Tool,
  ToolResult,
} from '@deputykit/tool-sdk';

/** A fake needs only the members that the tool uses. */
type Fakes<Dependencies> = {
  readonly [Name in keyof Dependencies]: Partial<ResolvedDependencies<Dependencies>[Name]>;
};

export interface RunToolOptions<Dependencies> {
  /** What the model would send. A string is taken as its raw text. */
  readonly args: object | string;
  readonly deps?: Fakes<Dependencies>;
  /** Default: the user `test-user`, with no roles. */
  readonly actor?: Partial<AgentActor>;
  readonly state?: Partial<AgentState>;
  /** The default logger is `console`. */
  readonly runtime?: Partial<AgentRuntime>;
  /** `false` stops where a run would pause. Default: `true`. */
  readonly approve?: boolean;
}

export interface ToolRun {
  /** Whether a run would have paused for a person. */
  readonly paused: boolean;
  readonly preview?: unknown;
  /** What the model would read, after its trip through JSON. Absent if it stopped at the pause. */
  readonly result?: ToolResult;
  /** The tool timed out, or returned no status. */
  readonly outcomeUnknown?: boolean;
}

/** Takes one tool through a run's own validation, approval check, preview and error handling, with no agent or model. */
export async function runTool<T extends Tool>(
  tool: T,
  options: RunToolOptions<NonNullable<T['dependencies']>>,
): Promise<ToolRun> {
  const { args, approve = true } = options;
  const entry = toRegisteredTool(tool);
  const runtime = { logger: console, ...options.runtime };
  const toolCallId = options.state?.toolCallId ?? randomUUID();
  const state = {
    sessionId: 'test-session',
    messageId: 'test-message',
    model: { llmService: 'test', model: 'test' },
    timezone: 'UTC',
    toolCallId,
    idempotencyKey: toolCallId,
    ...options.state,
  };
  const actor = freezeActor({ id: 'test-user', roles: [], isRoot: false, ...options.actor });
  const signal = runtime.signal ?? new AbortController().signal;
  const ctx = createToolContext(pickFakes(tool, options.deps), actor, state, runtime, signal);
  const caller = new ToolCaller(entry, ctx, DEFAULT_LIMITS);

  const checked = await caller.checkArguments(typeof args === 'string' ? args : toJson(args, Infinity));
  if ('problem' in checked) return { paused: false, result: { status: 'error', content: checked.problem } };

  const paused = await caller.needsPerson(entry.permission, checked.value);
  const previewed = paused ? await caller.preview(checked.value) : {};
  if ('refusal' in previewed)
    return { paused: false, result: { status: 'error', content: JSON.parse(previewed.refusal) } };
  if (paused && (!approve || tool.execution === 'frontend')) return { paused, ...previewed };

  const answer = await caller.invoke(checked.value);
  if (answer.outcome === 'unknown') {
    return {
      paused,
      ...previewed,
      result: { status: 'error', content: answer.reason },
      outcomeUnknown: true,
    };
  }
  return { paused, ...previewed, result: { status: answer.outcome, content: JSON.parse(answer.result) } };
}

function pickFakes(
  { definition, dependencies = {} }: Tool,
  fakes: Readonly<Record<string, unknown>> = {},
): object {
  return Object.fromEntries(
    Object.keys(dependencies).map((name) => {
      if (!(name in fakes)) throw new Error(`The tool "${definition.name}" needs a fake for deps.${name}.`);
      return [name, fakes[name]];
    }),
  );
}

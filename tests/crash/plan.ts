import type { AgentInterruptAction, UserDecision } from '@deputykit/agent-core';
import type { ModelRequest, ScriptedReply } from '@deputykit/testing';
import type { Random } from './random.js';

export const DISPATCH = 'dispatch-sub-agent-task';

/** `once` tools write through `once()` and are idempotent. The others insert a row each time they run. */
export const WRITE_TOOLS = {
  credit: { once: true, asks: false },
  refund: { once: true, asks: true },
  notify: { once: false, asks: false },
  ship: { once: false, asks: true },
} as const;

export interface Write {
  readonly tool: keyof typeof WRITE_TOOLS;
  /** Unique in the whole test. The tool writes it to the table of effects. */
  readonly label: string;
  /** What the approver does. On `hold` nobody answers while the workers run. */
  readonly verdict: 'approve' | 'edit' | 'reject' | 'hold';
}

export type PlannedCall = Write | { readonly tool: typeof DISPATCH; readonly plan: Plan };

/** The prompt of a task is its plan as JSON: the calls of each reply. */
export type Plan = readonly (readonly PlannedCall[])[];

export function makePlan(random: Random, name: string, depth = 0): Plan {
  return Array.from({ length: 1 + random.below(depth === 0 ? 3 : 2) }, (_, step) =>
    Array.from({ length: 1 + random.below(3) }, (_, position): PlannedCall => {
      const label = `${name}.${step}${position}`;
      if (depth < 2 && random.below(7) === 0)
        return { tool: DISPATCH, plan: makePlan(random, label, depth + 1) };
      const tool = random.pick(['credit', 'refund', 'notify', 'ship'] as const);
      if (!WRITE_TOOLS[tool].asks) return { tool, label, verdict: 'approve' };
      const verdict = random.pick(['approve', 'approve', 'edit', 'reject'] as const);
      return { tool, label, verdict: random.below(25) === 0 ? 'hold' : verdict };
    }),
  );
}

export function writesOf(plan: Plan): Write[] {
  return plan.flat().flatMap((call) => (call.tool === DISPATCH ? writesOf(call.plan) : [call]));
}

export const editedLabel = (label: string): string => `${label}/edited`;

export function decideAsPlanned({ toolCall, args }: AgentInterruptAction): UserDecision | undefined {
  const { label, verdict } = args as unknown as Write;
  if (verdict === 'hold') return undefined;
  if (verdict !== 'edit') return { type: verdict };
  return {
    type: 'edit',
    editedAction: { name: toolCall.name, args: { label: editedLabel(label), verdict } },
  };
}

/**
 * The scripted model. It reads only the history, so it carries on across restarts. It follows the plan, and asks again
 * for a `once` write that reported a database failure, as a real model might.
 */
export function followPlan({ messages }: ModelRequest): ScriptedReply {
  const plan = JSON.parse(messages.find(({ role }) => role === 'user')!.text) as Plan;
  const replies = messages.filter(({ role }) => role === 'assistant');
  const failed = new Set(
    messages
      .filter(({ role, text }) => role === 'tool' && text.includes(WRITE_FAILED))
      .map((m) => m.toolCallId),
  );
  const again = (replies.at(-1)?.toolCalls ?? [])
    .filter(({ id, name }) => failed.has(id) && WRITE_TOOLS[name as Write['tool']]?.once)
    .map(({ name, args }) => ({ name, args: args as object }));
  const next = (plan[replies.length] ?? []).map(({ tool: name, ...call }) => ({
    name,
    args: 'plan' in call ? { username: 'helper', question: JSON.stringify(call.plan) } : call,
  }));
  const toolCalls = [...again, ...next];
  return toolCalls.length > 0 ? { toolCalls } : { text: 'Done.' };
}

export const WRITE_FAILED = 'The database is away';

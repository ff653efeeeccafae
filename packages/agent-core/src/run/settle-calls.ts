import pLimit from 'p-limit';
import type { AgentInterruptAction, AgentInvokeInterrupt } from '../agent/agent-result.js';
import type { ReachedTool } from '../context/resolve-reach.js';
import { closing, closingUnknown, openCalls } from '../history/close-calls.js';
import type { ToolCallChange } from '../history/journal.js';
import { callParts, type ReplyRecord } from '../history/message-views.js';
import type { ToolCallPart, ToolCallRecord } from '../persistence/message-record.js';
import { Escalation, type ToolCaller } from '../tools/call-tool.js';
import type { CheckedArguments } from '../tools/check-value.js';
import { encodeContent } from '../tools/encode-content.js';
import { offeredTools } from './ask-model.js';
import type { Run } from './run.js';
import { emitStates } from './state-events.js';
import { inSpan, markFailed, recordContent } from './telemetry.js';
import { toolCaller } from './tool-caller.js';

/** How the dispatch tool reports a sub-agent that cannot go on. */
export type Delegated = { readonly paused: AgentInvokeInterrupt } | { readonly failure: unknown };

interface OpenCall {
  readonly call: ToolCallRecord;
  readonly part: ToolCallPart;
  /** Absent if the model was not offered it, or the run has lost it since. */
  readonly tool: (ReachedTool & { readonly caller: ToolCaller }) | undefined;
}

export function isDecided({ details }: ToolCallRecord): boolean {
  return details.delegation ? details.delegation.decisions !== undefined : details.decision !== undefined;
}

/**
 * Moves every open call of the latest reply as far as it can go, from its stored state, so that nothing runs twice.
 * Returns the actions that are left for a person.
 */
export async function settleCalls(run: Run): Promise<AgentInterruptAction[]> {
  const { journal } = run;
  const calls = openCalls(journal);
  if (calls.length === 0) return [];
  const reply = (run.reply = journal.last as ReplyRecord);
  const parts = callParts(reply.body);
  const offered = offeredTools(
    run,
    journal.messages.filter((message) => message !== reply),
  );
  const open = calls.map((call): OpenCall => {
    const part = parts[call.position]!;
    const tool = offered.get(part.name);
    return { call, part, tool: tool && { ...tool, caller: toolCaller(run, tool.entry, reply, call.id) } };
  });

  const actions = new Map<OpenCall, readonly AgentInterruptAction[]>();
  // It never rejects, so that every call has stopped before the run reports the first failure.
  async function settle(item: OpenCall): Promise<void> {
    try {
      actions.set(item, await settleCall(run, item));
    } catch (error) {
      run.control.fail(error);
    }
  }
  const undecided = open.filter(({ call }) => !isDecided(call));
  const { parallelToolCalls } = run.app.limits;
  await (undecided.length > parallelToolCalls
    ? pLimit(parallelToolCalls).map(undecided, settle)
    : Promise.all(undecided.map(settle)));
  for (const item of open) if (isDecided(item.call)) await settle(item);
  run.control.signal.throwIfAborted();
  return open.flatMap((item) => actions.get(item)!);
}

async function settleCall(
  run: Run,
  { call, part, tool }: OpenCall,
): Promise<readonly AgentInterruptAction[]> {
  const { limits } = run.app;
  run.control.signal.throwIfAborted();
  const { decision, delegation } = call.details;
  if (call.state === 'waiting' && delegation) return delegation.interrupt.actions;

  const wasInFlight = call.state === 'running' && !run.unstarted.has(call.id);
  if (wasInFlight && !tool?.entry.tool.idempotent)
    return close(run, call, closingUnknown('the run was interrupted'));
  if (call.position >= limits.toolCallsPerReply) {
    const text = `Not run: one reply may make ${limits.toolCallsPerReply} tool calls (limits.toolCallsPerReply).`;
    return close(run, call, closing('error', text));
  }
  if (!tool) {
    run.runtime.logger.warn(
      { tool: part.name, sessionId: run.sessionId },
      'The model called a tool that this run cannot reach.',
    );
    return close(run, call, closing('error', 'Tool unavailable.'));
  }

  const text = decision?.type === 'edit' ? JSON.stringify(decision.editedAction.args) : part.arguments;
  const args = await tool.caller.checkArguments(text);
  if ('problem' in args) {
    if (wasInFlight) return close(run, call, closingUnknown('the run was interrupted'));
    return close(run, call, {
      state: 'done',
      details: { outcome: 'error' },
      result: encodeContent(args.problem, limits),
    });
  }
  const cleared = call.state === 'running' || call.state === 'approved';
  if (!cleared && (await tool.caller.needsPerson(tool.permission, args.value)))
    return hold(run, call, tool, args);
  return execute(run, call, tool, args.value, text);
}

type CallableTool = NonNullable<OpenCall['tool']>;

/** The change is only staged: it is stored with the pause. */
async function hold(
  run: Run,
  call: ToolCallRecord,
  { entry, caller }: CallableTool,
  args: CheckedArguments,
): Promise<AgentInterruptAction[]> {
  const previewed = await caller.preview(args.value);
  if ('refusal' in previewed)
    return close(run, call, { state: 'done', details: { outcome: 'error' }, result: previewed.refusal });
  const preview = previewed.preview === undefined ? {} : previewed;
  run.journal.changeCall(call, { state: 'waiting', details: preview });
  const allowedDecisions =
    entry.tool.execution === 'frontend'
      ? (['respond', 'reject'] as const)
      : (['approve', 'edit', 'reject'] as const);
  return [{ toolCall: { id: call.id, name: entry.name }, args: args.shown(), allowedDecisions, ...preview }];
}

async function execute(
  run: Run,
  stored: ToolCallRecord,
  { entry, caller }: CallableTool,
  args: unknown,
  text: string,
): Promise<readonly AgentInterruptAction[]> {
  const { journal, control } = run;
  let call = stored;
  if (call.state !== 'running') {
    control.signal.throwIfAborted();
    run.unstarted.add(call.id);
    call = journal.changeCall(call, { state: 'running' });
    await journal.commit();
  }
  await emitStates(run, [call]);
  control.signal.throwIfAborted();
  run.unstarted.delete(call.id);

  const attributes = {
    'gen_ai.tool.name': entry.name,
    'gen_ai.tool.call.id': call.id,
    'gen_ai.tool.type': 'function',
  };
  const change = await inSpan(
    { operation: 'execute_tool', subject: entry.name, parent: run.span, attributes },
    async (span) => {
      const ending = await invoke(caller, args);
      const outcome = ending.details?.outcome;
      if (outcome && outcome !== 'success') markFailed(span, outcome);
      recordContent(run.app, span, () => ({
        'gen_ai.tool.call.arguments': text,
        'gen_ai.tool.call.result': ending.result ?? undefined,
      }));
      return ending;
    },
  );
  if (change.state === 'done') return close(run, call, change);
  return journal.changeCall(call, change).details.delegation!.interrupt.actions;
}

async function invoke(caller: ToolCaller, args: unknown): Promise<ToolCallChange> {
  try {
    const answer = await caller.invoke(args);
    if (answer.outcome === 'unknown') return closingUnknown(answer.reason);
    return {
      state: 'done',
      details: { outcome: answer.outcome, delegation: undefined },
      result: answer.result,
    };
  } catch (error) {
    if (!(error instanceof Escalation)) throw error;
    const delegated = error.payload as Delegated;
    if ('failure' in delegated) throw delegated.failure;
    return { state: 'waiting', details: { delegation: { interrupt: delegated.paused } } };
  }
}

async function close(run: Run, call: ToolCallRecord, change: ToolCallChange): Promise<never[]> {
  run.unstarted.delete(call.id);
  const closed = run.journal.changeCall(call, change);
  await run.journal.commit();
  await emitStates(run, [closed]);
  return [];
}

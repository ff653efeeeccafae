import { trace } from '@opentelemetry/api';
import type { ResponseFormat, UserContent } from '../agent/agent-request.js';
import type { AgentInvokeResult } from '../agent/agent-result.js';
import type { Answer } from '../decisions/check-decisions.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { closeOpenCalls, openCalls } from '../history/close-calls.js';
import { Journal } from '../history/journal.js';
import { isReply, toAgentMessage } from '../history/message-views.js';
import type { ConversationRecord } from '../persistence/conversation-record.js';
import { NO_USAGE } from '../usage/token-usage.js';
import { runGraph } from './graph.js';
import { startHeartbeat } from './heartbeat.js';
import { openRun, type Entry, type RunInput } from './open-run.js';
import { runRecord, type AgentDefinition, type Run } from './run.js';
import type { RunControl } from './run-control.js';
import { isDecided } from './settle-calls.js';
import { emitStates } from './state-events.js';
import { announce } from './step.js';
import { parseOutput } from './structured-output.js';
import { inSpan } from './telemetry.js';

/** Picks the entry once the lease is held, so that what it sees cannot change. */
export type ChooseEntry = (conversation: ConversationRecord) => Entry;

/** Starts a task, or goes on with it from wherever it stands. It never starts over. */
export function taskEntry(prompt: UserContent, answer?: Answer): ChooseEntry {
  return ({ run, pause }) => {
    if (!run) return { kind: 'turn', contents: [prompt] };
    return answer && answer.interruptId === pause?.interrupt.id
      ? { kind: 'resume', answer }
      : { kind: 'recover' };
  };
}

/** Holds the conversation for one stretch of a run, and frees it however that ends. */
export async function executeRun(
  agent: AgentDefinition,
  control: RunControl,
  chooseEntry: ChooseEntry,
  responseFormat?: ResponseFormat,
): Promise<AgentInvokeResult> {
  const { app, store, sessionId, runtime } = agent;
  await store.ids.ready();
  const journal = await Journal.acquire(store, sessionId, app.limits.leaseMs);
  const stopHeartbeat = startHeartbeat(store.persistence, journal, control, {
    leaseMs: app.limits.leaseMs,
    logger: runtime.logger,
  });
  const subject = journal.conversation.employee ?? undefined;
  const attributes = { 'gen_ai.conversation.id': sessionId, 'gen_ai.agent.name': subject };
  // A sub-agent goes under the call that dispatched it or, where no context manager tracks that, under its run.
  const parent = agent.parent && (trace.getActiveSpan() ?? agent.parent.span);

  return inSpan({ operation: 'invoke_agent', subject, parent, attributes }, async (span) => {
    const input = { journal, control, span, responseFormat };
    let started: Run | undefined;
    try {
      await journal.load();
      const entry = chooseEntry(journal.conversation);
      if (entry.kind === 'recover' && ['idle', 'paused', 'completed'].includes(journal.conversation.status)) {
        return await storedResult(agent, input);
      }
      const run = await openRun(agent, entry, input);
      await journal.commit();
      started = run;
      return await finish(run);
    } catch (error) {
      const failure = control.fail(error);
      await (started ? recordFailure(started, failure) : journal.abandon()).catch((err: unknown) => {
        runtime.logger.error(
          { err, sessionId },
          'The conversation could not be freed. It stays busy until its lease lapses.',
        );
      });
      throw failure;
    } finally {
      stopHeartbeat();
    }
  });
}

async function finish(run: Run): Promise<AgentInvokeResult> {
  const { journal, span } = run;
  await runGraph(run);
  // A step that pauses gets no checkpoint, so its rows are committed here.
  await journal.commit({ release: true });
  await announce(run);
  await emitStates(run, openCalls(journal));
  span.setAttributes({
    'gen_ai.usage.input_tokens': run.usage.inputTokens ?? undefined,
    'gen_ai.usage.output_tokens': run.usage.outputTokens ?? undefined,
  });
  return { message: run.reply ? toAgentMessage(run.reply) : null, ...run.outcome, usage: run.usage };
}

/** An abort closes the open calls. Any other failure leaves them for `recover()`. */
async function recordFailure(run: Run, { aborted, code, rootMessage }: AgentServiceError): Promise<void> {
  const { journal } = run;
  await Promise.allSettled(run.children);
  for (const call of openCalls(journal)) {
    if (run.unstarted.has(call.id))
      journal.changeCall(call, { state: isDecided(call) ? 'approved' : 'pending' });
  }
  const closed = aborted ? closeOpenCalls(journal, `the run was aborted: ${rootMessage}`) : [];
  await journal.abandon({
    status: aborted ? 'aborted' : 'failed',
    run: { ...runRecord(run), error: code },
    pause: null,
    updatedAt: Date.now(),
  });
  await emitStates(run, closed);
}

/** The result of a run that has nothing left to do. */
async function storedResult(
  { app }: AgentDefinition,
  { journal, responseFormat }: RunInput,
): Promise<AgentInvokeResult> {
  await journal.commit({ release: true });
  const { pause, run } = journal.conversation;
  const reply = isReply(journal.last) ? journal.last : undefined;
  const result = { message: reply ? toAgentMessage(reply) : null, usage: NO_USAGE };
  if (pause) return { ...result, interrupt: pause.interrupt };
  const format = run && (responseFormat ?? run.outputSchema);
  if (!format) return result;
  const output = await parseOutput(reply, format, app.limits.nestingDepth);
  if ('value' in output) return { ...result, structuredResponse: output.value };
  throw new AgentServiceError(
    'INVALID_OUTPUT',
    `The stored answer does not fit responseFormat: ${output.problem}`,
  );
}

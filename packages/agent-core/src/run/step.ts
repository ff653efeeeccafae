import { wantsResponse, type AgentInterruptAction } from '../agent/agent-result.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { isReply, type ReplyRecord } from '../history/message-views.js';
import { askModel } from './ask-model.js';
import { runRecord, updateRunRecord, type Run } from './run.js';
import { settleCalls } from './settle-calls.js';
import { parseOutput } from './structured-output.js';

/**
 * Settles the open tool calls, then calls the model and stages its reply. It takes its position from the journal,
 * so the same step serves a new turn, a resume and a recovery. It sets `run.outcome` when there is no next step.
 */
export async function step(run: Run): Promise<void> {
  await announce(run);
  const actions = await settleCalls(run);
  if (actions.length > 0) return pause(run, actions);

  const { last } = run.journal;
  if (isReply(last) && last.toolCalls.length === 0) {
    const problem = await complete(run, (run.reply = last));
    if (problem === undefined) return;
    requestRepair(run, problem);
  }

  run.control.signal.throwIfAborted();
  const reply = await askModel(run);
  if (reply) {
    run.reply = reply;
    // An answer that does not fit is stored first, and the next step deals with it.
    if (reply.toolCalls.length === 0) await complete(run, reply);
    return;
  }
  const problem = await complete(run, undefined);
  if (problem !== undefined) requestRepair(run, problem);
  else if (run.control.emit && !run.parent && !run.reply)
    throw new AgentServiceError('EMPTY_RESPONSE', 'The model produced nothing.');
}

/** Emits the events that waited for the last commit. */
export async function announce({ announcements, control }: Run): Promise<void> {
  for (const event of announcements.splice(0)) await control.emit?.(event);
}

function pause(run: Run, waiting: readonly AgentInterruptAction[]): void {
  // With `canDecide`, no one person may be able to give both a browser's result and an approval, so they take turns.
  const actions =
    run.app.options.canDecide && waiting.some(wantsResponse) ? waiting.filter(wantsResponse) : waiting;
  const interrupt = { id: run.store.ids.next(), actions };
  run.journal.update({
    status: 'paused',
    pause: { interrupt, ...(run.checkpointer && { external: true }) },
    updatedAt: Date.now(),
  });
  run.outcome = { interrupt: structuredClone(interrupt) };
}

/** Ends the run with this answer, or returns why it does not fit the response format. */
async function complete(run: Run, reply: ReplyRecord | undefined): Promise<string | undefined> {
  const output =
    run.responseFormat && (await parseOutput(reply, run.responseFormat, run.app.limits.nestingDepth));
  if (output && 'problem' in output) return output.problem;
  run.journal.update({ status: 'completed', updatedAt: Date.now() });
  run.outcome = output ? { structuredResponse: output.value } : {};
  return undefined;
}

function requestRepair(run: Run, problem: string): void {
  const { repairs = 0 } = runRecord(run);
  if (repairs >= run.app.limits.outputRepairs) {
    throw new AgentServiceError(
      'INVALID_OUTPUT',
      `The answer does not fit responseFormat after ${repairs} repairs: ${problem}`,
    );
  }
  updateRunRecord(run, { repairs: repairs + 1 });
  const content = `Your answer does not fit the required JSON Schema: ${problem}\nAnswer again, with only the JSON.`;
  run.journal.append(run.store.ids.next(), { role: 'notice', content });
}

import {
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  taskSessionId,
  type MessageRecord,
  type ToolCallRecord,
} from '@deputykit/agent-core';
import { sql } from 'kysely';
import { USER, type CrashApp } from './crash-app.js';
import { decideAsPlanned, DISPATCH, editedLabel, WRITE_TOOLS, writesOf, type Plan } from './plan.js';

export interface Findings {
  readonly faults: string[];
  readonly counts: Record<string, number>;
}

type StoredCall = ToolCallRecord & { readonly name: string; readonly label: string | undefined };

/** Checks every invariant once the workers have gone. */
export async function findFaults(app: CrashApp, restarts: number): Promise<Findings> {
  const faults: string[] = [];
  const check = (holds: boolean, fault: string) => void (holds || faults.push(fault));
  const tasks = await app.db.selectFrom('tasks').selectAll().execute();
  for (const task of tasks) {
    await checkEnding(app, task).catch((error: unknown) =>
      faults.push(`Task ${task.name}: ${String(error)}`),
    );
  }

  const { rows: sessions } = await sql<{
    session_id: string;
  }>`select session_id from deputy_conversations`.execute(app.db);
  const replies: MessageRecord[] = [];
  for (const { session_id: sessionId } of sessions) {
    const { status, held, parentSessionId, sequence } = (await app.persistence.getConversation(sessionId))!;
    check(status === 'completed' && !held, `${sessionId} is left ${status}.`);
    const messages = await app.persistence.readMessages(sessionId, { upTo: sequence, limit: sequence });
    const prompts = messages.filter(({ body }) => body.role === 'user').length;
    check(prompts === (parentSessionId ? 1 : 2), `${sessionId} has ${prompts} user messages.`);
    replies.push(...messages.filter(({ body }) => body.role === 'assistant'));
  }

  const usage = await app.persistence.listUsage({}, { limit: replies.length * 2 });
  const paidFor = new Set(usage.map(({ messageId }) => messageId));
  check(usage.length === replies.length, `${replies.length} replies have ${usage.length} usage events.`);
  for (const { messageId } of replies) check(paidFor.has(messageId), `${messageId} has no usage event.`);
  const [total] = await app.persistence.sumUsage({}, []);
  check(total?.modelCalls === replies.length, `The usage total counts ${total?.modelCalls} calls.`);

  const calls = replies.flatMap(callsOf);
  for (const { id, name, state, details } of calls) {
    check(state === 'done', `The call ${id} is left ${state}.`);
    check(name !== DISPATCH || details.outcome === 'success', `The sub-agent of ${id}: ${details.outcome}.`);
    check(restarts > 0 || details.outcome !== 'error', `The call ${id} failed with the database up.`);
  }

  const effects = await app.db.selectFrom('effects').selectAll().execute();
  const receiptsOf = (label: string) =>
    effects.filter((row) => row.label === label).map((row) => row.receipt);
  const writes = tasks.flatMap(({ prompt }) => writesOf(JSON.parse(prompt) as Plan));
  for (const { tool, label, verdict } of writes) {
    const receipts = receiptsOf(verdict === 'edit' ? editedLabel(label) : label);
    const own = calls.filter((call) => call.label === label);
    const outcomes = own.map(({ details }) => details.outcome).join();
    const story = `${tool} ${label} (${verdict}) has the outcomes [${outcomes}] and ${receipts.length} writes.`;
    const succeeded = receipts.length === 1 && own.at(-1)?.result === JSON.stringify(receipts[0]);
    if (verdict === 'reject' || verdict === 'hold')
      check(outcomes === 'rejected' && receipts.length === 0, story);
    else if (WRITE_TOOLS[tool].once) check(/^(error,)*success$/.test(outcomes) && succeeded, story);
    else if (outcomes === 'success') check(succeeded, story);
    else check(['unknown', 'error'].includes(outcomes) && receipts.length <= 1, story);
    if (verdict === 'edit') check(receiptsOf(label).length === 0, `${label} ran as it was before the edit.`);
  }

  const unknown = calls.filter(({ details }) => details.outcome === 'unknown');
  const counts = {
    tasks: tasks.length,
    leftPaused: tasks.filter(({ outcome }) => outcome === 'paused').length,
    subAgents: sessions.length - tasks.length,
    replies: replies.length,
    toolCalls: calls.length,
    decisions: calls.filter(({ details }) => details.decision).length,
    onceWrites: writes.filter((w) => WRITE_TOOLS[w.tool].once && ['approve', 'edit'].includes(w.verdict))
      .length,
    closedAsUnknown: unknown.length,
  };
  return { faults, counts };
}

/** A task has completed, or stands at a planned pause that can still be answered. Then it takes another turn. */
async function checkEnding(app: CrashApp, { name, outcome }: { name: string; outcome: string | null }) {
  const sessionId = taskSessionId({ userId: USER, key: `${app.task.name}:${name}` });
  const stored = await app.container.resolve(aiConversationsManagerToken).get({ sessionId, userId: USER });
  if (stored.status !== outcome) throw new Error(`It is ${stored.status}, and was reported as ${outcome}.`);
  if (stored.interrupt?.actions.every(decideAsPlanned))
    throw new Error('Its pause was answered, yet is open.');

  const agent = await app.container
    .resolve(agentServiceFactoryToken)
    .openAgent({ sessionId, actor: { id: USER, roles: [], isRoot: false }, runtime: { logger: console } });
  for (let { interrupt } = stored; interrupt;) {
    const decisions = interrupt.actions.map(
      (action) => decideAsPlanned(action) ?? { type: 'reject' as const },
    );
    ({ interrupt } = await agent.resumeInvoke({ userDecisions: { interruptId: interrupt.id, decisions } }));
  }
  // This puts the whole stored history before the strict server.
  await agent.invoke({ userMessages: [{ role: 'user', content: 'Anything else?' }] });
}

function callsOf({ body, toolCalls }: MessageRecord): StoredCall[] {
  const parts = body.role === 'assistant' ? body.parts.filter((part) => part.type === 'tool-call') : [];
  return parts.map(({ name, arguments: text }, position) => ({
    ...toolCalls[position]!,
    name,
    label: (JSON.parse(text) as { label?: string }).label,
  }));
}

import { defineTools, type AIEmployee, type Tool } from '@deputykit/tool-sdk';
import { z } from 'zod';
import type { AgentInvokeResult } from '../agent/agent-result.js';
import { loadUsableEmployees } from '../context/employees.js';
import { DISPATCH_TOOL } from '../context/resolve-reach.js';
import { AgentServiceError, type AgentServiceErrorCode } from '../errors/agent-service-error.js';
import { unknownName } from '../errors/unknown-name.js';
import { executeRun, taskEntry } from '../run/execute-run.js';
import { lineage, runRecord, runToken, type Run } from '../run/run.js';
import { RunControl } from '../run/run-control.js';
import type { Delegated } from '../run/settle-calls.js';
import { Escalation } from '../tools/call-tool.js';
import { onAbort } from '../util/abort.js';
import { derivedId } from '../util/snowflakes.js';
import { BUILT_IN_I18N } from './frontend-tools.js';

/** These say nothing about the task, so they fail the parent too, and `recover()` goes on with both. */
const SHARED_FAILURES = new Set<AgentServiceErrorCode>([
  'BUDGET_EXCEEDED',
  'CONVERSATION_BUSY',
  'PERSISTENCE_ERROR',
]);

export const listEmployees: Tool = defineTools({
  defaultPermission: 'ALLOW',
  idempotent: true,
  i18n: BUILT_IN_I18N,
  introduction: { title: 'List AI employees', about: 'See who can take over a task.' },
  definition: {
    name: 'list-ai-employees',
    description: 'List the AI employees that you can hand a task to.',
    schema: z.object({}),
  },
  dependencies: { run: runToken },
  async invoke({ deps: { run }, actor }) {
    const others = (await loadUsableEmployees(run.app, actor)).filter(
      ({ username }) => username !== run.employee?.username,
    );
    return {
      status: 'success',
      content: others.map(({ username, nickname, position, bio }) => ({ username, nickname, position, bio })),
    };
  },
});

export const dispatchTask: Tool = defineTools({
  defaultPermission: 'ALLOW',
  // The child's conversation is named after the call, so running the call again continues it.
  idempotent: true,
  i18n: BUILT_IN_I18N,
  introduction: { title: 'Hand over a task', about: 'Let another AI employee do part of the work.' },
  definition: {
    name: DISPATCH_TOOL,
    description: 'Hand a task to another AI employee and get its answer. It sees only your question.',
    schema: z.object({ username: z.string(), question: z.string().trim().min(1) }),
  },
  dependencies: { run: runToken },
  async invoke({ deps: { run }, actor, state: { toolCallId } }, { username, question }) {
    const { subAgentDepth } = run.app.limits;
    if (lineage(run).length > subAgentDepth) {
      return {
        status: 'error',
        content: `Sub-agents may be nested ${subAgentDepth} deep (limits.subAgentDepth). Do the task yourself.`,
      };
    }
    let result: AgentInvokeResult;
    try {
      const usable = await loadUsableEmployees(run.app, actor);
      const employee = usable.find((candidate) => candidate.username === username);
      if (!employee)
        return {
          status: 'error',
          content: unknownName(
            'employee',
            username,
            usable.map((known) => known.username),
          ),
        };
      run.control.signal.throwIfAborted();
      const child = runChild(run, toolCallId, employee, question);
      run.children.push(child);
      result = await child;
    } catch (failure) {
      if (!AgentServiceError.isInstance(failure) || run.control.signal.aborted) throw failure;
      if (SHARED_FAILURES.has(failure.code)) throw new Escalation({ failure } satisfies Delegated);
      run.runtime.logger.error(
        { err: failure, sessionId: run.sessionId, toolCallId },
        `The sub-agent "${username}" failed.`,
      );
      return {
        status: 'error',
        content: `The sub-agent failed (${failure.code}). It may have done part of the task.`,
      };
    }
    if (!result.interrupt) {
      const { content: answer = '', truncated } = result.message ?? {};
      return { status: 'success', content: { username, answer, truncated } };
    }
    const actions = result.interrupt.actions.map((action) => ({
      ...action,
      subAgent: { username: action.subAgent?.username ?? username, toolCallId },
    }));
    throw new Escalation({ paused: { id: result.interrupt.id, actions } } satisfies Delegated);
  },
});

async function runChild(
  parent: Run,
  toolCallId: string,
  employee: AIEmployee,
  question: string,
): Promise<AgentInvokeResult> {
  const { app, store, actor, runtime } = parent;
  const { username } = employee;
  const sessionId = derivedId('sub', parent.sessionId, toolCallId);
  await store.persistence.createConversation({
    sessionId,
    userId: String(actor.id),
    title: null,
    scope: null,
    employee: username,
    parentSessionId: parent.sessionId,
    skillSettings: null,
    createdAt: Date.now(),
  });

  const { timezone, webSearch, unattended } = parent.setup;
  const model = employee.models?.length ? undefined : parent.model.ref;
  const setup = { model, timezone, webSearch, unattended, narrowing: runRecord(parent).narrowing };
  const { delegation } = parent.journal.last!.toolCalls.find(({ id }) => id === toolCallId)!.details;
  const answer = delegation?.decisions && {
    interruptId: delegation.interrupt.id,
    decisions: delegation.decisions,
  };

  const control = new RunControl(sessionId);
  const { emit, signal } = parent.control;
  control.emit = emit && ((event) => emit({ type: 'sub-agent', toolCallId, username, event }));
  // Only an abort closes the child's calls. After a failure they wait, like the parent's, for `recover()`.
  const unlisten = onAbort(signal, (reason) =>
    parent.control.failure?.aborted ? control.abort(reason) : control.fail(reason),
  );
  try {
    return await executeRun(
      { app, store, sessionId, actor, runtime, setup, parent },
      control,
      taskEntry(question, answer),
    );
  } finally {
    unlisten();
  }
}

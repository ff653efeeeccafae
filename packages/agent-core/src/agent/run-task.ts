import type { AppServices } from '../app/app-services.js';
import { findActor } from '../app/find-actor.js';
import { toNarrowing } from '../context/narrowing.js';
import { withSessionId } from '../errors/to-agent-service-error.js';
import { taskEntry } from '../run/execute-run.js';
import { RunControl } from '../run/run-control.js';
import { addUsage } from '../usage/token-usage.js';
import { untilAborted } from '../util/abort.js';
import { checkInput } from '../util/check-input.js';
import { Agent } from './agent.js';
import type { AgentInvokeInterrupt } from './agent-result.js';
import type { RunTaskOptions, TaskResult } from './agent-service-factory.js';
import { checkAgent, checkKind, requireEmployee } from './build-agent.js';
import { runTaskShape } from './option-shapes.js';
import { taskSessionId } from './task-session-id.js';
import { toStoredContent } from './user-content.js';
import type { UserDecision } from './user-decision.js';

const MAX_DECISION_ROUNDS = 5;

export async function runTask(app: AppServices, options: RunTaskOptions): Promise<TaskResult> {
  requireEmployee(app, options?.username);
  const { store } = app;
  const task = checkInput(runTaskShape, options);
  const {
    userId,
    username = null,
    model,
    systemPrompt,
    tools,
    skills,
    timezone,
    webSearch,
    workflowTask,
  } = task;
  const prompt = toStoredContent(task.prompt, app.limits);
  const actor = await findActor(app, userId);
  await store.ids.ready();
  const sessionId = task.key === undefined ? store.ids.next() : taskSessionId({ userId, key: task.key });
  const setup = {
    model,
    systemPrompt,
    tools,
    skills,
    timezone,
    webSearch,
    narrowing: toNarrowing(task.skillSettings),
    unattended: true,
  };
  const runtime = task.runtime ?? { logger: app.logger };
  const definition = { app, store, sessionId, actor, runtime, setup, workflowTask };
  const agent = new Agent(definition, await checkAgent(definition, username, { skillSettings: null }));

  return withSessionId(sessionId, async () => {
    await store.persistence.createConversation({
      sessionId,
      userId,
      title: task.title ?? null,
      scope: task.scope ?? null,
      employee: username,
      parentSessionId: null,
      skillSettings: null,
      createdAt: Date.now(),
    });
    if (task.key !== undefined) checkKind(await store.findOwned(sessionId, userId), username);

    const { signal, responseFormat } = options;
    let result = await agent.enter({ signal, responseFormat }, () => taskEntry(prompt));
    let { usage } = result;
    for (let round = 0; result.interrupt && options.decide && round < MAX_DECISION_ROUNDS; round++) {
      const { interrupt } = result;
      const control = new RunControl(sessionId);
      const decisions = await app.liveRuns.track(control, [signal, runtime.signal], () =>
        untilAborted(control.signal, decideAll(options, interrupt)),
      );
      if (!decisions) break;
      result = await agent.resumeInvoke({
        userDecisions: { interruptId: interrupt.id, decisions },
        signal,
        responseFormat,
      });
      usage = addUsage(usage, result.usage, result.usage.modelCalls);
    }
    return { sessionId, status: result.interrupt ? 'paused' : 'completed', ...result, usage };
  });
}

async function decideAll(
  options: RunTaskOptions,
  { actions }: AgentInvokeInterrupt,
): Promise<UserDecision[] | undefined> {
  const decisions: UserDecision[] = [];
  for (const action of actions) {
    const decision = await options.decide!(action);
    if (!decision) return undefined;
    decisions.push(decision);
  }
  return decisions;
}

import { toJsonSchema, type AgentActor, type JsonSchema } from '@deputykit/tool-sdk';
import type { Span } from '@opentelemetry/api';
import type { ResponseFormat, UserContent } from '../agent/agent-request.js';
import { findActor } from '../app/find-actor.js';
import { agentReach, checkAgentNames } from '../context/agent-reach.js';
import { loadUsableEmployee } from '../context/employees.js';
import { narrow, toNarrowing } from '../context/narrowing.js';
import { applyDecisions, requireApprovedTools, vetDecisions } from '../decisions/apply-decisions.js';
import { stalePause, type Answer } from '../decisions/check-decisions.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { messageOf } from '../errors/redact-error.js';
import { closeOpenCalls } from '../history/close-calls.js';
import type { Journal } from '../history/journal.js';
import { findMessage } from '../history/outline.js';
import type { AgentSetup, RunRecord } from '../persistence/conversation-record.js';
import { NO_USAGE } from '../usage/token-usage.js';
import { untilAborted } from '../util/abort.js';
import { runRecord, type AgentDefinition, type Run } from './run.js';
import type { RunControl } from './run-control.js';
import { stateEvents } from './state-events.js';

/** The ways into the one loop. */
export type Entry =
  | { readonly kind: 'turn'; readonly contents: readonly UserContent[]; readonly forkAt?: string }
  | { readonly kind: 'resume'; readonly answer: Answer }
  | { readonly kind: 'recover' };

export interface RunInput {
  readonly journal: Journal;
  readonly control: RunControl;
  readonly span: Span;
  readonly responseFormat: ResponseFormat | undefined;
}

export function conversationPaused(): AgentServiceError {
  return new AgentServiceError(
    'CONVERSATION_PAUSED',
    'The conversation waits for a decision. Answer it, or call cancelToolCall().',
  );
}

/** Checks an entry against the held conversation, and stages the start of the run. A throw leaves nothing changed. */
export async function openRun(agent: AgentDefinition, entry: Entry, input: RunInput): Promise<Run> {
  // A turn is not cut short, so that the user's message is saved however early the abort comes.
  const run = await (entry.kind === 'turn'
    ? openTurn(agent, entry, input)
    : untilAborted(input.control.signal, reopen(agent, entry, input)));
  run.journal.update({ status: 'running', pause: null, updatedAt: Date.now() });
  return run;
}

async function openTurn(
  agent: AgentDefinition,
  entry: Extract<Entry, { kind: 'turn' }>,
  input: RunInput,
): Promise<Run> {
  const { journal, responseFormat } = input;
  const { conversation } = journal;
  const { persistence, ids } = agent.store;
  if (conversation.pause) throw conversationPaused();
  const setup = agent.setup ?? conversation.setup ?? {};
  const record = {
    runId: ids.next(),
    modelCalls: 0,
    usage: NO_USAGE,
    narrowing: narrow(toNarrowing(conversation.skillSettings), setup.narrowing),
    outputSchema: responseFormat && toOutputSchema(responseFormat),
  };
  const run = await createRun(agent, agent.actor, setup, record, input);
  checkAgentNames(
    agent.app,
    { ...run, narrowing: record.narrowing, workflowTask: agent.workflowTask },
    run.reach,
  );

  closeOpenCalls(journal, 'the run was interrupted');
  if (entry.forkAt !== undefined) {
    const message = findMessage(await persistence.readOutline(agent.sessionId), entry.forkAt);
    await journal.moveTo(
      message.role === 'user' && entry.contents.length === 0 ? message.sequence : message.parent,
    );
  }
  const userMessageIds = entry.contents.map(
    (content) => journal.append(ids.next(), { role: 'user', content }).messageId,
  );
  run.announcements.push({ type: 'start', runId: record.runId, userMessageIds });
  return run;
}

/** Goes on with the stored run. This agent may name another model or prompt, and may narrow the run, but not widen it. */
async function reopen(
  agent: AgentDefinition,
  entry: Exclude<Entry, { kind: 'turn' }>,
  input: RunInput,
): Promise<Run> {
  const { setup: own, parent } = agent;
  const { conversation } = input.journal;
  if (entry.kind === 'resume' && conversation.pause?.interrupt.id !== entry.answer.interruptId)
    throw stalePause();

  const stored = conversation.setup!;
  const named = own && conversation.employee === null ? namedByFixedAgent(agent, own) : undefined;
  const setup = {
    ...stored,
    model: own?.model ?? stored.model,
    systemPrompt: own?.systemPrompt ?? stored.systemPrompt,
    // Not through the run's narrowing, which would take from a sub-agent every tool that its parent does not name.
    ...(named && {
      tools: stored.tools?.filter((name) => named.tools.includes(name)),
      skills: stored.skills?.filter((name) => named.skills.includes(name)),
    }),
  };
  const { error, ...before } = conversation.run!;
  const record: RunRecord = {
    ...before,
    narrowing: narrow(before.narrowing, toNarrowing(conversation.skillSettings), own?.narrowing),
    ...(input.responseFormat && { outputSchema: toOutputSchema(input.responseFormat) }),
    ...(error === 'GRAPH_RECURSION_ERROR' && { modelCalls: 0 }),
    ...(error === 'INVALID_OUTPUT' && { repairs: 0 }),
  };
  // A sub-agent's answer was checked, and its owner looked up, by the run above it.
  const isOwnAnswer = entry.kind === 'resume' && !parent;
  const actor = isOwnAnswer ? await findOwner(agent, conversation.userId) : agent.actor;
  const run = await createRun(agent, actor, setup, record, input);
  run.announcements.push({ type: 'start', runId: runRecord(run).runId, userMessageIds: [] });

  if (entry.kind === 'resume') {
    const { decisions } = entry.answer;
    const vetted = isOwnAnswer ? await vetDecisions(run, agent.actor, decisions) : decisions;
    run.announcements.push(...stateEvents(run, applyDecisions(run, vetted)));
  }
  // An approval is not used up by a run that cannot start.
  if (!parent) requireApprovedTools(run, named && namedByFixedAgent(agent, setup).tools);
  input.control.signal.throwIfAborted();
  return run;
}

async function findOwner({ app, actor }: AgentDefinition, userId: string): Promise<AgentActor> {
  const owner = await findActor(app, userId);
  return String(actor.id) === userId && actor.locale
    ? Object.freeze({ ...owner, locale: actor.locale })
    : owner;
}

function namedByFixedAgent(
  { app }: AgentDefinition,
  { tools = [], skills = [] }: AgentSetup,
): { tools: string[]; skills: readonly string[] } {
  return { tools: [...tools, ...skills.flatMap((name) => app.skills.get(name)?.tools ?? [])], skills };
}

async function createRun(
  agent: AgentDefinition,
  actor: AgentActor,
  setup: AgentSetup,
  record: RunRecord,
  input: RunInput,
): Promise<Run> {
  const { app, workflowTask } = agent;
  const { journal } = input;
  const username = journal.conversation.employee;
  const employee = username === null ? undefined : await loadUsableEmployee(app, actor, username);
  const model = app.models.resolve(app.models.choose(employee?.models, setup.model ?? record.model));
  const changed = JSON.stringify(setup) !== JSON.stringify(journal.conversation.setup);
  journal.update({ run: { ...record, model: model.ref }, ...(changed && { setup }) });
  return {
    ...agent,
    ...input,
    actor,
    setup,
    employee,
    model,
    reach: agentReach(app, { employee, setup, narrowing: record.narrowing, workflowTask }),
    responseFormat: input.responseFormat ?? record.outputSchema,
    unstarted: new Set(),
    announcements: [],
    children: [],
    usage: NO_USAGE,
  };
}

function toOutputSchema(format: ResponseFormat): JsonSchema {
  try {
    return toJsonSchema(format);
  } catch (error) {
    throw new AgentServiceError(
      'INVALID_REQUEST',
      `responseFormat has no JSON Schema form: ${messageOf(error)}`,
    );
  }
}

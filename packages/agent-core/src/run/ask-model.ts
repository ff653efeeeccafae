import type { LanguageModelV3FunctionTool } from '@ai-sdk/provider';
import { withoutEarlierFiles } from '../context/earlier-files.js';
import { loadedSkills } from '../context/loaded-skills.js';
import { isOffered, type ReachedTool } from '../context/resolve-reach.js';
import { systemPrompt } from '../context/system-prompt.js';
import { toPrompt } from '../context/to-prompt.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { callParts, textOf, toToolCall, type ReplyRecord } from '../history/message-views.js';
import { isRefusedContent } from '../models/model-failure.js';
import type { MessageRecord, ProviderMetadata, ReplyPart } from '../persistence/message-record.js';
import { addKnown } from '../usage/token-usage.js';
import { callModel, ContextOverflow, wasCutOff, type ModelReply } from './call-model.js';
import { compact, nearsWindow, promptTokens } from './compaction.js';
import { runRecord, updateRunRecord, type Run } from './run.js';
import { stageUsage } from './stage-usage.js';

const MAX_COMPACTIONS_PER_STEP = 4;

/** The tools that the model is offered after these messages. */
export function offeredTools(
  { reach }: Run,
  messages: readonly MessageRecord[],
): ReadonlyMap<string, ReachedTool> {
  if (reach.skills.length === 0) return reach.tools;
  const loaded = loadedSkills(messages);
  return new Map([...reach.tools].filter(([, tool]) => isOffered(tool, loaded)));
}

/** Calls the model and stages its reply, with its calls and usage. An empty reply is counted, but not kept. */
export async function askModel(run: Run): Promise<ReplyRecord | undefined> {
  const { journal, control, app } = run;
  const { modelCalls } = runRecord(run);
  if (modelCalls >= app.limits.modelCallsPerRun) {
    throw new AgentServiceError(
      'GRAPH_RECURSION_ERROR',
      `The run reached ${modelCalls} model calls (limits.modelCallsPerRun).`,
    );
  }
  if (nearsWindow(run)) await compact(run, run.model.contextWindow!);

  const messageId = run.store.ids.next();
  await control.emit?.({ type: 'step-start', messageId });
  const offered = offeredTools(run, journal.messages);
  const reply = await callWithinWindow(run, offered);

  const parts = toParts(run, reply);
  const calls = callParts({ parts });
  const kept = calls.length > 0 || textOf({ parts }).trim() !== '';
  updateRunRecord(run, { modelCalls: modelCalls + 1 });
  stageUsage(run, reply, 'reply', kept ? messageId : null);
  if (!kept && wasCutOff(reply)) {
    const message = `The reply was cut off (${reply.finishReason.unified}) before it said anything.`;
    throw new AgentServiceError('EMPTY_RESPONSE', message);
  }
  if (control.emit) {
    for (const part of calls)
      run.announcements.push({ type: 'tool-call', messageId, toolCall: toToolCall(part) });
    run.announcements.push({ type: 'step-end', messageId });
  }
  if (!kept) return undefined;

  // Reads that will start at once are stored as running with their reply, which saves a commit each.
  const states = calls.map(({ id, name }, position) => {
    const starts = isRead(offered.get(name)) && position < app.limits.parallelToolCalls;
    if (starts) run.unstarted.add(id);
    return { id, state: starts ? 'running' : 'pending' } as const;
  });
  const body = {
    role: 'assistant',
    parts,
    model: reply.model.ref,
    tokens: addKnown(reply.counts.inputTokens, reply.counts.outputTokens) ?? undefined,
    ...(wasCutOff(reply) && { truncated: true }),
  } as const;
  return journal.append(messageId, body, states) as ReplyRecord;
}

/** A tool that its author lets run unasked with any arguments. Of the system tools, one hands in a task's output. */
function isRead(tool: ReachedTool | undefined): boolean {
  if (tool?.pauses !== 'never' || tool.entry.permission !== 'ALLOW') return false;
  return tool.source !== 'system' || tool.entry.tool.idempotent === true;
}

async function callWithinWindow(run: Run, offered: ReadonlyMap<string, ReachedTool>): Promise<ModelReply> {
  const { app, setup, employee, journal, control } = run;
  const system = systemPrompt({
    instructions: (employee ?? setup).systemPrompt,
    skills: run.reach.skills,
    outputSchema: runRecord(run).outputSchema,
    timezone: setup.timezone ?? (employee && app.timezone),
  });
  const tools = Array.from(offered.values(), ({ entry }): LanguageModelV3FunctionTool => ({
    type: 'function',
    name: entry.name,
    description: entry.tool.definition.description,
    inputSchema: entry.modelSchema,
  }));
  const { emit } = control;
  const send = (history: readonly MessageRecord[]): Promise<ModelReply> =>
    callModel(
      run,
      (model) => ({
        prompt: toPrompt(system, history, model, app.limits.toolResultCharacters),
        ...(tools.length > 0 && { tools }),
      }),
      emit && ((type, content) => emit({ type, content })),
    );
  function sendWithoutFiles(error: unknown): Promise<ModelReply> {
    const refused =
      AgentServiceError.isInstance(error) &&
      !(error instanceof ContextOverflow) &&
      isRefusedContent(error.cause);
    const history = refused && withoutEarlierFiles(journal.messages, runRecord(run).runId);
    if (!history) throw error;
    return send(history);
  }
  for (let compactions = 0; ; compactions++) {
    try {
      return await send(journal.messages).catch(sendWithoutFiles);
    } catch (error) {
      if (!(error instanceof ContextOverflow) || compactions === MAX_COMPACTIONS_PER_STEP) throw error;
      // The window is smaller than this prompt, whatever was configured.
      if (!(await compact(run, Math.min(run.model.contextWindow ?? Infinity, promptTokens(run)))))
        throw error;
    }
  }
}

function toParts({ journal, store }: Run, reply: ModelReply): ReplyPart[] {
  const parts: ReplyPart[] = [];
  for (const part of reply.content) {
    const metadata = part.providerMetadata && { metadata: part.providerMetadata as ProviderMetadata };
    if (part.type === 'text' || part.type === 'reasoning') {
      // A reasoning block may be nothing but its signature.
      if (part.text !== '' || (part.type === 'reasoning' && metadata))
        parts.push({ type: part.type, text: part.text, ...metadata });
    } else if (part.type === 'tool-call' && !part.providerExecuted) {
      const usable = /^\S+$/.test(part.toolCallId ?? '') && !isUsed(part.toolCallId, parts, journal.messages);
      // Some providers send nothing for a call without arguments, but so does a reply that was cut off.
      const noArguments = !part.input?.trim() && !wasCutOff(reply);
      parts.push({
        type: 'tool-call',
        id: store.ids.next(),
        ...(usable && { providerCallId: part.toolCallId }),
        name: part.toolName ?? '',
        arguments: noArguments ? '{}' : (part.input ?? ''),
        ...metadata,
      });
    }
  }
  return parts;
}

function isUsed(
  providerCallId: string,
  parts: readonly ReplyPart[],
  history: readonly MessageRecord[],
): boolean {
  const hasId = (part: ReplyPart): boolean =>
    part.type === 'tool-call' && part.providerCallId === providerCallId;
  return parts.some(hasId) || history.some(({ body }) => body.role === 'assistant' && body.parts.some(hasId));
}

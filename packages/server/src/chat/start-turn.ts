import {
  AgentServiceError,
  type AgentService,
  type AgentStream,
  type Conversation,
  type UserContent,
} from '@deputykit/agent-core';
import { Refusal, reportError } from '../http/api-error.js';
import { keyOf, type Caller } from '../services.js';
import { Turn } from '../turn/turn.js';
import { readQuestion, type ChatRequest } from './chat-request.js';
import { findQuestion, saysTheSame } from './find-question.js';
import { awaitStart, launchRun, openAgent, runtimeOf, type AcceptedRun } from './launch-run.js';

const TITLE_LENGTH = 60;

/** Sends, retries or edits a user's message. */
export function startTurn(caller: Caller, conversation: Conversation, request: ChatRequest): Promise<Turn> {
  const content = readQuestion(request);
  const userMessages = [{ role: 'user', content } as const];
  const isRetry = request.trigger === 'regenerate-message';

  return launchRun(caller, conversation.sessionId, async () => {
    const agent = await createAgent(caller, conversation, request);
    const replaced = isRetry || request.messageId ? await findQuestion(caller, request) : undefined;

    function open(): AgentStream {
      if (!replaced) return agent.stream({ userMessages });
      // The retry of an edit that was refused is still an edit.
      const keep = isRetry && saysTheSame(request.messages.at(-1)!, replaced);
      return agent.forkStream({ messageId: replaced.messageId, ...(!keep && { userMessages }) });
    }

    async function begin(): Promise<AcceptedRun<Turn>> {
      const events = open();
      const { userMessageIds } = await awaitStart(events);
      const turn = new Turn(userMessageIds.at(-1) ?? replaced!.messageId);
      return { events, turn, afterwards: () => giveTitle(caller, conversation, content) };
    }

    // The pause is closed only now, so that a message which is refused for another reason leaves it open.
    return begin().catch(async (error: unknown) => {
      if (!AgentServiceError.isInstance(error) || error.code !== 'CONVERSATION_PAUSED') throw error;
      await agent.cancelToolCall();
      return begin();
    });
  });
}

async function createAgent(
  caller: Caller,
  conversation: Conversation,
  { timezone, model }: ChatRequest,
): Promise<AgentService> {
  const { factory, catalogue, actor, request } = caller;
  const { sessionId, aiEmployee } = conversation;
  if (!aiEmployee) return openAgent(caller, sessionId);

  const { username } = aiEmployee;
  if (model) {
    const employee = (await catalogue.listEmployeesFor(actor)).find((row) => row.username === username);
    const offered = employee?.models.some(
      (row) => row.llmService === model.llmService && row.model === model.model,
    );
    if (offered === false) throw new Refusal('INVALID_REQUEST', `"${username}" cannot use that model.`);
  }
  const { webSearch, frontendTools } = (await caller.agentState?.({ actor, conversation, request })) ?? {};
  const state = { sessionId, timezone, model, webSearch, frontendTools };
  return factory.createAIEmployee({ username, actor, runtime: runtimeOf(caller), state });
}

/** It comes after the run, so that its write does not delay the first token. */
async function giveTitle(caller: Caller, conversation: Conversation, content: UserContent): Promise<void> {
  const text = typeof content === 'string' ? content : content.find((part) => part.type === 'text')?.text;
  if (conversation.title !== null || !text?.trim()) return;
  const opening = text.trim().slice(0, 1000);
  const letters = Array.from(opening.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' '));
  const title = letters.slice(0, TITLE_LENGTH).join('') + (letters.length > TITLE_LENGTH ? '…' : '');
  const key = keyOf(caller, conversation.sessionId);
  try {
    // The user may have named it meanwhile.
    if ((await caller.conversations.get(key)).title === null)
      await caller.conversations.update({ ...key, title });
  } catch (error) {
    reportError(error, caller.logger);
  }
}

import { isApprover } from '../decisions/check-decisions.js';
import { conversationNotFound } from '../persistence/store.js';
import type { AgentDefinition } from '../run/run.js';
import type { AgentResumeRequest, ResponseFormat } from './agent-request.js';
import type { AgentInvokeResult } from './agent-result.js';
import type { AgentService, AgentStream } from './agent-service.js';

/** The agent of somebody who may decide another user's pause. It can resume, and shows nothing of the transcript. */
export function approverAgent(definition: AgentDefinition, agent: AgentService): AgentService {
  const { sessionId, store, actor } = definition;

  function refuse(): never {
    throw conversationNotFound(sessionId);
  }

  async function conceal({ interrupt, usage }: AgentInvokeResult): Promise<AgentInvokeResult<never>> {
    if (!interrupt) return { message: null, usage };
    const conversation = await store.find(sessionId);
    const theirs =
      conversation?.pause?.interrupt.id === interrupt.id &&
      (await isApprover(definition, actor, conversation));
    return { message: null, interrupt: theirs ? interrupt : { id: interrupt.id, actions: [] }, usage };
  }

  /** An approver has no say in the shape of the owner's answer. */
  function decisionsOnly(request: AgentResumeRequest): AgentResumeRequest {
    return { userDecisions: request?.userDecisions, signal: request?.signal };
  }

  async function* resumeStream<Format extends ResponseFormat>(
    request: AgentResumeRequest<Format>,
  ): AgentStream<Format> {
    for await (const event of agent.resumeStream(decisionsOnly(request))) {
      if (event.type === 'start') yield event;
      if (event.type !== 'result') continue;
      const result = await conceal(event.result);
      if (result.interrupt) yield { type: 'interrupt', interrupt: result.interrupt };
      yield { type: 'result', result };
    }
  }

  async function* refuseStream(): AsyncGenerator<never, void, undefined> {
    yield refuse();
  }

  return {
    sessionId,
    resumeInvoke: async (request) => conceal(await agent.resumeInvoke(decisionsOnly(request))),
    resumeStream,
    abort: (reason) => agent.abort(reason),
    invoke: async () => refuse(),
    forkInvoke: async () => refuse(),
    recover: async () => refuse(),
    cancelToolCall: async () => refuse(),
    stream: refuseStream,
    forkStream: refuseStream,
    recoverStream: refuseStream,
    listTools: refuse,
  };
}

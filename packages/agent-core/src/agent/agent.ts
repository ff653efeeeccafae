import { z } from 'zod';
import type { AgentMakeup } from '../context/agent-reach.js';
import { agentReach } from '../context/agent-reach.js';
import { checkDecisions } from '../decisions/check-decisions.js';
import { withSessionId } from '../errors/to-agent-service-error.js';
import { closeOpenCalls } from '../history/close-calls.js';
import { Journal } from '../history/journal.js';
import { conversationNotFound } from '../persistence/store.js';
import { executeRun, type ChooseEntry } from '../run/execute-run.js';
import type { AgentDefinition } from '../run/run.js';
import { RunControl } from '../run/run-control.js';
import { streamEvents } from '../run/stream-events.js';
import { untilAborted } from '../util/abort.js';
import { checkInput } from '../util/check-input.js';
import type {
  AgentForkRequest,
  AgentInvokeRequest,
  AgentResumeRequest,
  AgentRunOptions,
  ResponseFormat,
} from './agent-request.js';
import type { AgentInvokeResult } from './agent-result.js';
import type { AgentService, AgentStream, Invocation, ReachableTool } from './agent-service.js';
import { contentShape, toStoredContent } from './user-content.js';

const userMessages = z.array(z.object({ role: z.literal('user'), content: contentShape }));
const turnShape = z.object({ userMessages: userMessages.min(1), messageId: z.undefined().optional() });
const forkShape = z.object({ userMessages: userMessages.default([]), messageId: z.string() });
const optionsShape = z.object({
  signal: z.instanceof(AbortSignal).optional(),
  responseFormat: z
    .custom<ResponseFormat>((format) => typeof format === 'object' && format !== null)
    .optional(),
});

/** Checks a request, and says how to enter the run. */
type Prepare = () => ChooseEntry | Promise<ChooseEntry>;

/** The owner's agent: thin entries to the one loop. */
export class Agent implements AgentService {
  readonly sessionId: string;
  readonly #definition: AgentDefinition;
  readonly #makeup: AgentMakeup;
  readonly #live = new Set<RunControl>();

  constructor(definition: AgentDefinition, makeup: AgentMakeup) {
    this.sessionId = definition.sessionId;
    this.#definition = definition;
    this.#makeup = makeup;
  }

  invoke<Format extends ResponseFormat>(request: AgentInvokeRequest<Format>): Invocation<Format> {
    return this.enter(request, () => this.#turn(turnShape, request));
  }

  stream<Format extends ResponseFormat>(request: AgentInvokeRequest<Format>): AgentStream<Format> {
    return this.#stream(request, () => this.#turn(turnShape, request));
  }

  resumeInvoke<Format extends ResponseFormat>(request: AgentResumeRequest<Format>): Invocation<Format> {
    return this.enter(request, () => this.#resume(request));
  }

  resumeStream<Format extends ResponseFormat>(request: AgentResumeRequest<Format>): AgentStream<Format> {
    return this.#stream(request, () => this.#resume(request));
  }

  forkInvoke<Format extends ResponseFormat>(request: AgentForkRequest<Format>): Invocation<Format> {
    return this.enter(request, () => this.#turn(forkShape, request));
  }

  forkStream<Format extends ResponseFormat>(request: AgentForkRequest<Format>): AgentStream<Format> {
    return this.#stream(request, () => this.#turn(forkShape, request));
  }

  recover<Format extends ResponseFormat>(options: AgentRunOptions<Format> = {}): Invocation<Format> {
    return this.enter(options, () => () => ({ kind: 'recover' }));
  }

  recoverStream<Format extends ResponseFormat>(options: AgentRunOptions<Format> = {}): AgentStream<Format> {
    return this.#stream(options, () => () => ({ kind: 'recover' }));
  }

  cancelToolCall(): Promise<void> {
    const { store, sessionId, actor, app } = this.#definition;
    return withSessionId(sessionId, async () => {
      const { pause } = await store.findOwned(sessionId, String(actor.id));
      if (!pause) return;
      await Journal.edit(store, sessionId, app.limits.leaseMs, async (journal) => {
        await journal.load();
        if (!journal.conversation.pause) return;
        closeOpenCalls(journal, 'the user cancelled it');
        journal.update({ status: 'aborted', pause: null, updatedAt: Date.now() });
      });
    });
  }

  abort(reason?: unknown): void {
    for (const control of this.#live) control.abort(reason);
  }

  listTools(): ReachableTool[] {
    const { tools } = agentReach(this.#definition.app, this.#makeup);
    return Array.from(tools, ([name, { source, skills, pauses }]) => ({
      name,
      source,
      ...(skills && { skills }),
      pauses,
    }));
  }

  /** For the package's own entries, such as a task's. */
  enter<Format extends ResponseFormat>(
    options: AgentRunOptions<Format>,
    prepare: Prepare,
  ): Invocation<Format> {
    return this.#run(new RunControl(this.sessionId), options, prepare) as Invocation<Format>;
  }

  #stream<Format extends ResponseFormat>(
    options: AgentRunOptions<Format>,
    prepare: Prepare,
  ): AgentStream<Format> {
    const control = new RunControl(this.sessionId);
    return streamEvents(control, () => this.#run(control, options, prepare)) as AgentStream<Format>;
  }

  #run(control: RunControl, options: AgentRunOptions, prepare: Prepare): Promise<AgentInvokeResult> {
    const { app, runtime } = this.#definition;
    return withSessionId(this.sessionId, async () => {
      const { signal, responseFormat } = checkInput(optionsShape, options);
      this.#live.add(control);
      try {
        return await app.liveRuns.track(control, [signal, runtime.signal], async () =>
          executeRun(
            this.#definition,
            control,
            await untilAborted(control.signal, prepare()),
            responseFormat,
          ),
        );
      } finally {
        this.#live.delete(control);
      }
    });
  }

  #turn(shape: typeof turnShape | typeof forkShape, request: unknown): ChooseEntry {
    const { userMessages, messageId } = checkInput<z.output<typeof shape>>(shape, request);
    const contents = userMessages.map(({ content }) => toStoredContent(content, this.#definition.app.limits));
    return () => ({ kind: 'turn', contents, forkAt: messageId });
  }

  async #resume(request: unknown): Promise<ChooseEntry> {
    const conversation = await this.#definition.store.find(this.sessionId);
    if (!conversation) throw conversationNotFound(this.sessionId);
    const answer = await checkDecisions(this.#definition, conversation, request);
    return () => ({ kind: 'resume', answer });
  }
}

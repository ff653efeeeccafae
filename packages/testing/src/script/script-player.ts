import { findHistoryFault } from './find-history-fault.js';
import type { IncomingRequest, ModelRequest } from './model-request.js';
import type { ModelScript, ScriptedReply, ScriptOptions } from './model-script.js';
import { planReply, type PlannedReply } from './plan-reply.js';
import { wait } from './wait.js';

/** Checks, records and answers requests, whichever way they arrived. */
export class ScriptPlayer {
  readonly requests: ModelRequest[] = [];
  private played = 0;

  constructor(
    private readonly script: ModelScript,
    private readonly options: ScriptOptions,
  ) {}

  /** Resolves once the reply is due. A mistake in the script becomes a 400, which no client retries. */
  async answer(incoming: IncomingRequest): Promise<PlannedReply> {
    const { strict = true, record = true } = this.options;
    const lastMessage = incoming.messages.at(-1) ?? { role: 'user', text: '', blocks: [] };
    const refusal = strict ? findHistoryFault(incoming.messages) : undefined;
    const request: ModelRequest = { ...incoming, index: this.played, lastMessage, refusal };
    if (record) this.requests.push(request);
    if (refusal) return refuse(`The scripted model refuses this history: ${refusal}`, request);

    this.played++;
    let reply: PlannedReply;
    try {
      reply = planReply(await this.next(request), request);
    } catch (error) {
      return refuse(`The model script failed on request ${request.index}: ${String(error)}`, request);
    }
    if (reply.delayMs) await wait(reply.delayMs, request.signal);
    return reply;
  }

  private async next(request: ModelRequest): Promise<ScriptedReply | string> {
    const reply = typeof this.script === 'function' ? await this.script(request) : this.script[request.index];
    if (reply === undefined) throw new RangeError('it has no reply left.');
    return reply;
  }
}

function refuse(message: string, request: ModelRequest): PlannedReply {
  return planReply({ error: { status: 400, message } }, request);
}

import type { AgentContext, RegisteredTool, ToolPermission, ToolResult } from '@deputykit/tool-sdk';
import type { Limits } from '../app/limits.js';
import { messageOf } from '../errors/redact-error.js';
import { onAbort, untilAborted } from '../util/abort.js';
import { checkArguments, type Checked, type CheckedArguments } from './check-value.js';
import { encodeContent } from './encode-content.js';

/** How a tool's function ended. `result` is JSON text. */
export type ToolAnswer =
  | { readonly outcome: 'success' | 'error'; readonly result: string }
  | { readonly outcome: 'unknown'; readonly reason: string };

/** Thrown by a built-in tool to reach the run itself, past the handling of a tool's errors. */
export class Escalation extends Error {
  constructor(readonly payload: unknown) {
    super('Escalation');
  }
}

/** The calls into one tool's own code. Each rejects only when the run's signal fires, or with an `Escalation`. */
export class ToolCaller {
  constructor(
    private readonly entry: RegisteredTool,
    private readonly ctx: AgentContext,
    private readonly limits: Limits,
  ) {}

  async checkArguments(text: string): Promise<Checked<CheckedArguments>> {
    try {
      return await untilAborted(
        this.ctx.runtime.signal,
        checkArguments(this.entry, text, this.limits.nestingDepth),
      );
    } catch (error) {
      return { problem: this.report(error) };
    }
  }

  async needsPerson(permission: ToolPermission, args: unknown): Promise<boolean> {
    const { tool } = this.entry;
    if (tool.execution === 'frontend' || permission === 'ASK') return true;
    if (!tool.needsApproval) return false;
    const answer = await this.call(async (ctx) => ({
      status: 'success',
      content: Boolean(await tool.needsApproval!(ctx, args)),
    }));
    return answer.outcome !== 'success' || answer.result === 'true';
  }

  /** `refusal` is the JSON text of an error result. */
  async preview(args: unknown): Promise<{ preview?: unknown } | { refusal: string }> {
    const { tool } = this.entry;
    if (!tool.preview) return {};
    const answer = await this.call((ctx) => tool.preview!(ctx, args));
    if (answer.outcome === 'unknown')
      return { refusal: JSON.stringify(`Not run: its preview failed (${answer.reason}).`) };
    return answer.outcome === 'error'
      ? { refusal: answer.result }
      : { preview: JSON.parse(answer.result) ?? undefined };
  }

  invoke(args: unknown): Promise<ToolAnswer> {
    return this.call((ctx) => this.entry.tool.invoke!(ctx, args));
  }

  private async call(work: (ctx: AgentContext) => ToolResult | Promise<ToolResult>): Promise<ToolAnswer> {
    const { ctx, dispose } = this.withTimeout();
    try {
      return this.encode(await untilAborted(ctx.runtime.signal, work(ctx)));
    } catch (error) {
      const timedOut = ctx.runtime.signal.aborted && !this.ctx.runtime.signal.aborted;
      if (timedOut) return { outcome: 'unknown', reason: messageOf(ctx.runtime.signal.reason) };
      const reason = this.report(error);
      if (Object(error).outcomeUnknown === true) return { outcome: 'unknown', reason };
      return { outcome: 'error', result: encodeContent(reason, this.limits) };
    } finally {
      dispose?.();
    }
  }

  private withTimeout(): { ctx: AgentContext; dispose?: () => void } {
    const { timeoutMs } = this.entry.tool;
    if (timeoutMs === undefined) return { ctx: this.ctx };
    const controller = new AbortController();
    const unlisten = onAbort(this.ctx.runtime.signal, (reason) => controller.abort(reason));
    const timer = setTimeout(() => controller.abort(new Error(`timed out after ${timeoutMs} ms`)), timeoutMs);
    const runtime = Object.freeze({ ...this.ctx.runtime, signal: controller.signal });
    const dispose = (): void => {
      clearTimeout(timer);
      unlisten();
    };
    return { ctx: Object.freeze({ ...this.ctx, runtime }), dispose };
  }

  private encode(returned: ToolResult | undefined): ToolAnswer {
    if (returned?.status !== 'success' && returned?.status !== 'error') {
      this.log(new TypeError('A tool must return { status: "success" | "error", content }.'));
      return { outcome: 'unknown', reason: 'the tool returned no status' };
    }
    try {
      return { outcome: returned.status, result: encodeContent(returned.content, this.limits) };
    } catch (error) {
      this.log(error);
      const why = error instanceof RangeError ? `: ${error.message}` : '';
      return {
        outcome: returned.status,
        result: JSON.stringify(`The tool ran, but its result cannot be turned into JSON${why}.`),
      };
    }
  }

  /** Logs a failure of the tool's code, and returns what the model may read of it. */
  private report(error: unknown): string {
    if (error instanceof Escalation) throw error;
    this.ctx.runtime.signal.throwIfAborted();
    this.log(error);
    const exposed = (error as { expose?: unknown } | null | undefined)?.expose === true;
    return exposed ? messageOf(error) : 'The tool failed.';
  }

  private log(err: unknown): void {
    const { sessionId, toolCallId } = this.ctx.state;
    this.ctx.runtime.logger.error(
      { err, tool: this.entry.name, sessionId, toolCallId },
      `The tool "${this.entry.name}" failed.`,
    );
  }
}

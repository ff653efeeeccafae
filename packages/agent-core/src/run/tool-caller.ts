import type { RegisteredTool } from '@deputykit/tool-sdk';
import type { ReplyRecord } from '../history/message-views.js';
import { ToolCaller } from '../tools/call-tool.js';
import { createToolContext, resolveDependencies } from '../tools/tool-context.js';
import { runToken, type Run } from './run.js';

/** Throws `CONFIGURATION_ERROR` if one of the tool's services is missing. */
export function toolCaller(
  run: Run,
  entry: RegisteredTool,
  reply: ReplyRecord,
  toolCallId: string,
): ToolCaller {
  const { app, sessionId } = run;
  const deps = resolveDependencies(entry.tool, (token) =>
    token === runToken ? run : app.container.resolve(token),
  );
  const state = {
    sessionId,
    messageId: reply.messageId,
    model: { ...reply.body.model },
    timezone: run.setup.timezone ?? app.timezone,
    toolCallId,
    idempotencyKey: `${sessionId}:${toolCallId}`,
  };
  return new ToolCaller(
    entry,
    createToolContext(deps, run.actor, state, run.runtime, run.control.signal),
    app.limits,
  );
}

import { OutcomeUnknownError, type AgentContext, type ToolResult } from '@deputykit/tool-sdk';
import { describeUnreachable } from './describe-unreachable.js';
import type { McpSession } from './mcp-session.js';
import type { ServerSettings } from './server-config.js';
import type { SessionPool } from './session-pool.js';
import { callResultShape, toToolResult } from './to-tool-result.js';

/** The agent enforces `timeoutMs` through the signal; the SDK's own timer must not fire first. */
const TIMEOUT_MARGIN_MS = 1000;

/** Sends the call at most once, and says on a failure whether it may have run. */
export async function callTool(
  { settings, pool }: { settings: ServerSettings; pool: SessionPool },
  { actor, runtime: { logger, signal } }: AgentContext,
  params: { name: string; arguments: Record<string, unknown> },
): Promise<ToolResult> {
  // A throw from the app's `headers` function is handled like any tool's, so it can be exposed.
  const identity = await pool.identify(actor);
  let session: McpSession;
  try {
    session = await pool.acquire(identity);
  } catch (error) {
    logger.error({ mcpServer: settings.name, mcpTool: params.name }, describeUnreachable(settings, error));
    return {
      status: 'error',
      content: `Cannot reach the MCP server "${settings.name}". The call was not sent.`,
    };
  }

  try {
    const options = { signal, timeout: settings.timeoutMs + TIMEOUT_MARGIN_MS };
    return toToolResult(await session.request({ method: 'tools/call', params }, callResultShape, options));
  } catch (error) {
    signal.throwIfAborted();
    if (session.isAnswer(error)) return { status: 'error', content: error.message };
    const cause = new Error(describeUnreachable(settings, error));
    throw new OutcomeUnknownError(`the MCP server "${settings.name}" gave no usable answer`, { cause });
  } finally {
    session.release();
  }
}

import { StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { ServerSettings } from './server-config.js';

const MAX_REASON_LENGTH = 2500;

/** For the log. It leaves out arguments and all of a URL but its origin, since they often hold a key. */
export function describeUnreachable(settings: ServerSettings, error: unknown): string {
  const where = settings.url === undefined ? `command "${settings.command}"` : new URL(settings.url).origin;
  const reason = listReasons(error).join(': ').slice(0, MAX_REASON_LENGTH);
  return `Cannot reach the MCP server "${settings.name}" (${where}): ${reason}. ${suggestFix(settings, error)}`;
}

function listReasons(error: unknown, depth = 0): string[] {
  // The body of an error page tends to repeat the URL.
  if (error instanceof StreamableHTTPError && Number(error.code) > 0) return [`HTTP ${error.code}`];
  if (!(error instanceof Error)) return [String(error)];
  const causes = error.cause === undefined || depth > 3 ? [] : listReasons(error.cause, depth + 1);
  return [error.message || ((error as NodeJS.ErrnoException).code ?? error.name), ...causes];
}

function suggestFix(settings: ServerSettings, error: unknown): string {
  if (settings.url === undefined) {
    return 'Check that the command is installed and starts an MCP server on stdio with its "args", "env" and "cwd".';
  }
  return error instanceof StreamableHTTPError && (error.code === 401 || error.code === 403)
    ? 'Check the credentials in its "headers".'
    : 'Check that it is running, and that "url" is its streamable HTTP endpoint, which often ends in /mcp.';
}

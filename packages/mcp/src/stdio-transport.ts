import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { endProcesses, listDescendants } from './process-tree.js';

/**
 * The SDK signals only the command itself, which leaves the server running behind a wrapper such as `npx`.
 * A process group would reach it too, but would also hide it from the terminal's Ctrl-C.
 */
export class StdioTransport extends StdioClientTransport {
  private closing: Promise<void> | undefined;

  /** The SDK also calls this by itself, as after a failed handshake. Every caller waits for the same end. */
  override close(): Promise<void> {
    return (this.closing ??= this.endAll());
  }

  private async endAll(): Promise<void> {
    const descendants = this.pid === null ? [] : await listDescendants(this.pid).catch(() => []);
    await Promise.all([super.close(), endProcesses(descendants)]);
  }
}

import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import {
  StreamableHTTPClientTransport,
  StreamableHTTPError,
} from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ErrorCode, McpError, ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import type { z } from 'zod';
import type { McpHeaders, ServerSettings } from './server-config.js';
import { StdioTransport } from './stdio-transport.js';

const STDERR_TAIL_LENGTH = 2000;
const TERMINATE_WAIT_MS = 1000;
/** The SDK kills a process 4 seconds after it asked it to end. */
const EXIT_WAIT_MS = 5000;

type Request = Parameters<Client['request']>[0];

export interface SessionEvents {
  onToolsChanged(): void;
  onClosed(): void;
}

/** One connection. It never reconnects: the pool replaces it. */
export class McpSession {
  readonly ready: Promise<void>;
  private readonly client = new Client({ name: 'deputy', version: '0.1.0' });
  private readonly transport: StdioTransport | StreamableHTTPClientTransport;
  private readonly ended: Promise<void>;
  private closing: Promise<void> | undefined;
  private stderr = '';
  private users = 0;
  private retired = false;
  private watching = false;

  constructor(
    private readonly settings: ServerSettings,
    readonly headers: McpHeaders,
    private readonly events: SessionEvents,
  ) {
    this.transport = this.createTransport();
    this.ended = new Promise((resolve) => (this.client.onclose = resolve));
    this.client.onerror = () => void this.closeIfGone();
    this.client.setNotificationHandler(ToolListChangedNotificationSchema, events.onToolsChanged);
    this.ready = this.connect();
  }

  get offersTools(): boolean {
    return this.client.getServerCapabilities()?.tools !== undefined;
  }

  /** Sends a request once. An abort or a time-out tells the server to cancel it. */
  async request<Shape extends z.ZodType>(
    request: Request,
    shape: Shape,
    { signal, timeout }: { signal?: AbortSignal; timeout: number },
  ): Promise<z.output<Shape>> {
    signal?.throwIfAborted();
    // The SDK never removes its listener, and would cancel a request that finished long ago.
    const pending = new AbortController();
    const cancel = (): void => pending.abort('Cancelled by the client.');
    signal?.addEventListener('abort', cancel);
    try {
      return (await this.client.request(request, shape, {
        signal: pending.signal,
        timeout,
      })) as z.output<Shape>;
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Whether a failure is the server's own answer, as opposed to silence or a broken connection. */
  isAnswer(error: unknown): error is McpError {
    return (
      error instanceof McpError &&
      error.code !== ErrorCode.RequestTimeout &&
      this.client.transport !== undefined
    );
  }

  /** Throws unless the server answers. A server that does not know `ping` still answers. */
  async ping(): Promise<void> {
    await this.client.ping({ timeout: this.settings.connectTimeoutMs }).catch((error: unknown) => {
      if (!this.isAnswer(error)) throw error;
    });
  }

  hold(): void {
    this.users++;
  }

  release(): void {
    if (--this.users === 0 && this.retired) void this.close();
  }

  /** Closes as soon as nobody holds it. */
  retire(): void {
    this.retired = true;
    if (this.users === 0) void this.close();
  }

  /** Resolves when the process or the HTTP session has ended. Never rejects. */
  close(): Promise<void> {
    return (this.closing ??= this.disconnect());
  }

  private createTransport(): StdioTransport | StreamableHTTPClientTransport {
    if (this.settings.url !== undefined) {
      const requestInit = { headers: this.headers };
      return new StreamableHTTPClientTransport(new URL(this.settings.url), { requestInit });
    }
    const { command, args = [], env, cwd } = this.settings;
    const transport = new StdioTransport({ command, args: [...args], env, cwd, stderr: 'pipe' });
    transport.stderr?.on(
      'data',
      (chunk) => (this.stderr = `${this.stderr}${chunk}`.slice(-STDERR_TAIL_LENGTH)),
    );
    return transport;
  }

  private async connect(): Promise<void> {
    const { connectTimeoutMs: timeout } = this.settings;
    // The SDK's time-out covers only the first message of the handshake.
    try {
      await within(timeout, this.client.connect(this.transport, { timeout }));
    } catch (cause) {
      const output = this.stderr.trim();
      throw output ? new Error(`the process wrote ${JSON.stringify(output)}`, { cause }) : cause;
    }
  }

  /** When an HTTP response breaks off, the SDK only reports it, and the call would wait for its time-out. */
  private async closeIfGone(): Promise<void> {
    if (this.watching || this.closing || this.users === 0 || this.settings.url === undefined) return;
    this.watching = true;
    try {
      await this.ready.then(() => this.ping());
    } catch (error) {
      const sessionUnknown =
        error instanceof StreamableHTTPError && (error.code === 400 || error.code === 404);
      // `fetch` reports a network failure as a TypeError.
      if (sessionUnknown || error instanceof TypeError) void this.close();
    } finally {
      this.watching = false;
    }
  }

  private async disconnect(): Promise<void> {
    if (this.transport instanceof StreamableHTTPClientTransport) {
      await within(TERMINATE_WAIT_MS, this.transport.terminateSession()).catch(() => {});
    }
    await within(EXIT_WAIT_MS, Promise.all([this.transport.close(), this.ended])).catch(() => {});
    this.events.onClosed();
  }
}

function within(ms: number, work: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer within ${ms} ms`)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

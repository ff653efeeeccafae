import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { onTestFinished } from 'vitest';

/** The MCP project's reference server, from npm. */
export const referenceServerPath: string = createRequire(import.meta.url).resolve(
  '@modelcontextprotocol/server-everything/dist/index.js',
);

export const listed = (name: string, inputSchema: object = { type: 'object' }): object => ({
  name,
  inputSchema,
});

export interface ReceivedCall {
  readonly name: string;
  readonly args: Record<string, unknown> | undefined;
  readonly signal: AbortSignal;
  readonly sessionId: string | undefined;
  readonly headers: IncomingHttpHeaders | undefined;
}

/**
 * An MCP server on loopback that lists `tools`, two to a page. The tool `hang` never answers, `throw` gives a
 * protocol error, `reply` returns its arguments as the whole result, and any other returns its own name.
 */
export class LocalServer {
  readonly calls: ReceivedCall[] = [];
  readonly sessions = new Map<string, { transport: StreamableHTTPServerTransport; server: Server }>();
  /** Set to answer every request with this status. */
  status: number | undefined;
  private port = 0;
  private readonly http = createServer(async (request, response) => {
    const id = request.headers['mcp-session-id'];
    const transport = id ? this.sessions.get(String(id))?.transport : await this.openSession();
    if (this.status || !transport) response.writeHead(this.status ?? 404).end(request.url);
    else await transport.handleRequest(request, response);
  });

  constructor(
    public tools: unknown[],
    private readonly createMcpServer: () => Server = () => this.createDefaultServer(),
  ) {
    onTestFinished(() => this.stop());
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}/mcp`;
  }

  /** After a stop it listens on the same port, with no sessions. */
  async start(): Promise<this> {
    await once(this.http.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.http.address() as AddressInfo).port;
    return this;
  }

  async stop(): Promise<void> {
    this.sessions.clear();
    const closed = new Promise((resolve) => this.http.close(resolve));
    this.http.closeAllConnections();
    await closed;
  }

  private async openSession(): Promise<StreamableHTTPServerTransport> {
    const server = this.createMcpServer();
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void this.sessions.set(id, { transport, server }),
      onsessionclosed: (id) => void this.sessions.delete(id),
    });
    await server.connect(transport);
    return transport;
  }

  private createDefaultServer(): Server {
    const server = new Server(
      { name: 'local', version: '1' },
      { capabilities: { tools: { listChanged: true } } },
    );
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      const start = Number(params?.cursor ?? 0);
      const nextCursor = start + 2 < this.tools.length ? String(start + 2) : undefined;
      return { tools: this.tools.slice(start, start + 2), nextCursor };
    });
    server.setRequestHandler(CallToolRequestSchema, async ({ params: { name, arguments: args } }, extra) => {
      const { signal, sessionId, requestInfo } = extra;
      this.calls.push({ name, args, signal, sessionId, headers: requestInfo?.headers });
      if (name === 'hang') await once(signal, 'abort');
      if (name === 'throw') throw new Error('No such order');
      return name === 'reply' ? { ...args } : { content: [{ type: 'text', text: name }] };
    });
    return server;
  }
}

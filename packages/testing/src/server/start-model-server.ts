import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ModelRequest } from '../script/model-request.js';
import type { ModelScript, ScriptOptions } from '../script/model-script.js';
import { ScriptPlayer } from '../script/script-player.js';
import { toScriptedService, type ScriptedService } from '../script/scripted-service.js';
import { handleChatRequest } from './handle-chat-request.js';

export interface ModelServerOptions extends ScriptOptions {
  /** Default: a free port. */
  readonly port?: number;
}

export interface ModelServer {
  /** Such as `http://127.0.0.1:40123/v1`. */
  readonly baseURL: string;
  /** The argument of `createOpenAICompatible`. */
  readonly options: { name: string; baseURL: string; apiKey: string; includeUsage: boolean };
  /** An entry of `llmServices`, for `llmProviders: { compatible: createOpenAICompatible }`. */
  readonly llmService: ScriptedService<ModelServer['options']>;
  /** Every request so far, refused ones included. */
  readonly requests: readonly ModelRequest[];
  /** Stops listening and drops open connections. Harmless to repeat. */
  close(): Promise<void>;
}

/** Starts an OpenAI-compatible chat server on loopback that answers from a script, as JSON or SSE. */
export async function startModelServer(
  script: ModelScript,
  { port = 0, ...scriptOptions }: ModelServerOptions = {},
): Promise<ModelServer> {
  const player = new ScriptPlayer(script, scriptOptions);
  // Idle connections stay open: closing one just as a client reuses it would be a fault nobody scripted.
  const server = createServer(
    { keepAliveTimeout: 0 },
    (request, response) => void handleChatRequest(player, request, response),
  );
  await once(server.listen({ port, host: '127.0.0.1', backlog: 4096 }), 'listening');

  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const options = { name: 'scripted', baseURL, apiKey: 'scripted', includeUsage: true };
  return {
    baseURL,
    options,
    llmService: toScriptedService('compatible', options),
    requests: player.requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { ScriptedError } from '../script/model-script.js';
import { toErrorBody, type PlannedReply } from '../script/plan-reply.js';
import type { ScriptPlayer } from '../script/script-player.js';
import { wait } from '../script/wait.js';
import { readChatRequest, type ChatRequest } from './read-chat-request.js';
import { toChatCompletion, toContentChunks, toFinishChunks } from './to-chat-completion.js';

/** Answers one HTTP request. Never rejects. */
export async function handleChatRequest(
  player: ScriptPlayer,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== 'POST' || !request.url?.split('?')[0]?.endsWith('/chat/completions')) {
    return sendError(response, {
      status: 404,
      message: 'This server answers only POST /v1/chat/completions.',
    });
  }
  const client = new AbortController();
  response.once('close', () => response.writableEnded || client.abort());
  try {
    const body = (await json(request)) as ChatRequest;
    const reply = await player.answer({
      ...readChatRequest(body),
      headers: request.headers,
      signal: client.signal,
    });
    if (reply.error) sendError(response, reply.error);
    else if (body.stream) await sendStream(response, reply, body, client.signal);
    else sendCompletion(response, reply, body);
  } catch (error) {
    if (response.headersSent || client.signal.aborted) response.destroy();
    else sendError(response, { status: 400, message: `Not a chat completion request: ${String(error)}` });
  }
}

function sendCompletion(response: ServerResponse, reply: PlannedReply, body: ChatRequest): void {
  if (reply.fault === 'disconnect') response.destroy();
  else if (reply.fault !== 'stall') {
    sendJson(response, 200, { ...toEnvelope('chat.completion', body), ...toChatCompletion(reply) });
  }
}

async function sendStream(
  response: ServerResponse,
  reply: PlannedReply,
  body: ChatRequest,
  signal: AbortSignal,
): Promise<void> {
  const envelope = toEnvelope('chat.completion.chunk', body);
  const toEvent = (chunk: object): string => `data: ${JSON.stringify({ ...envelope, ...chunk })}\n\n`;
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });

  // Events with no wait between them go out in one write.
  let due = '';
  for (const chunk of toContentChunks(reply)) {
    if (reply.chunkDelayMs) {
      response.write(due);
      due = '';
      await wait(reply.chunkDelayMs, signal);
    }
    due += toEvent(chunk);
  }
  if (reply.fault === 'stall') response.write(due);
  else if (reply.fault === 'disconnect') response.write(due, () => response.destroy());
  else if (reply.finishReason === null) response.end(due);
  else {
    for (const chunk of toFinishChunks(reply, body.stream_options?.include_usage === true))
      due += toEvent(chunk);
    response.end(`${due}data: [DONE]\n\n`);
  }
}

function toEnvelope(object: string, { model }: ChatRequest): object {
  return { id: `chatcmpl-${randomUUID()}`, object, created: Math.floor(Date.now() / 1000), model };
}

function sendError(response: ServerResponse, error: ScriptedError): void {
  sendJson(response, error.status, toErrorBody(error), error.headers);
}

function sendJson(response: ServerResponse, status: number, body: object, headers?: object): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

import { chatRequest, readAnswers } from '../chat/chat-request.js';
import { answerPause } from '../chat/resume-run.js';
import { startTurn } from '../chat/start-turn.js';
import { defineRoute, type Route } from '../http/route.js';
import { keyOf } from '../services.js';
import { followStoredTurn } from '../turn/follow-stored-turn.js';
import { streamTurn } from '../turn/stream-turn.js';

export function chatRoutes(): Route[] {
  return [
    defineRoute({
      method: 'post',
      path: '/chat',
      operationId: 'chat',
      summary: 'Send, retry, edit, or answer a pause, as useChat posts it',
      body: chatRequest,
      response: 'stream',
      handle: (caller, { body }) =>
        streamTurn(caller, async () => {
          const conversation = await caller.conversations.get(keyOf(caller, body.id));
          const answers = readAnswers(body);
          if (answers) return answerPause(caller, conversation, answers);
          return { turn: await startTurn(caller, conversation, body) };
        }),
    }),
    defineRoute({
      method: 'get',
      path: '/chat/:id/stream',
      operationId: 'reconnect',
      summary: 'The latest turn from its start, and then as it goes on',
      response: 'stream',
      handle: (caller, { params }) =>
        streamTurn(caller, async (closed) => {
          await caller.conversations.get(keyOf(caller, params.id));
          const turn =
            caller.liveRuns.get(params.id)?.turn ?? (await followStoredTurn(caller, params.id, closed));
          return turn && { turn };
        }),
    }),
  ];
}

// The browser's side of one chat turn, in its own process so that its CPU is not counted.
import { DefaultChatTransport, type UIMessage } from 'ai';
import { answerWith } from './processes.ts';
import { joinText, QUESTION } from './workload.ts';

answerWith(async (url: string) => {
  const created = await fetch(`${url}/conversations`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ username: 'clerk' }),
  });
  const { sessionId: chatId } = (await created.json()) as { sessionId: string };
  const messages: UIMessage[] = [{ id: 'question', role: 'user', parts: [{ type: 'text', text: QUESTION }] }];
  const chunks = await new DefaultChatTransport({ api: `${url}/chat` }).sendMessages({
    chatId,
    messages,
    trigger: 'submit-message',
    messageId: undefined,
    abortSignal: undefined,
  });
  return joinText(chunks, (chunk) => (chunk.type === 'text-delta' ? chunk.delta : ''));
});

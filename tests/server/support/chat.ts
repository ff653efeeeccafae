import type { ChatDataParts, ChatMetadata } from '@deputykit/server';
import * as ai6 from 'ai';
import * as ai7 from 'ai-7';
import { vi } from 'vitest';
import type { Client } from './client.js';

export type Message = ai6.UIMessage<ChatMetadata, ChatDataParts>;
export type Chat = ai6.AbstractChat<Message>;

/** Version 7 is driven through the types of 6: the calls are the same. */
export const versions = [
  { version: 6, sdk: ai6 },
  { version: 7, sdk: ai7 as unknown as typeof ai6 },
];

export type ChatOptions = Partial<ai6.ChatInit<Message>> & { fetch?: typeof fetch };

/** The class that `useChat` wraps, wired as the manual says, with a plain array in place of React's state. */
export async function openChat(
  sdk: typeof ai6,
  client: Client,
  id: string,
  { fetch, ...init }: ChatOptions = {},
): Promise<Chat> {
  const state: ai6.ChatState<Message> = {
    status: 'ready',
    error: undefined,
    messages: await client.messages(id),
    pushMessage: (message) => void (state.messages = [...state.messages, structuredClone(message)]),
    popMessage: () => void (state.messages = state.messages.slice(0, -1)),
    replaceMessage: (at, message) =>
      void (state.messages = state.messages.with(at, structuredClone(message))),
    snapshot: structuredClone,
  };
  return new (class extends sdk.AbstractChat<Message> {})({
    id,
    state,
    transport: new sdk.DefaultChatTransport({ api: `${client.url}/chat`, headers: client.headers, fetch }),
    sendAutomaticallyWhen: (chat) =>
      sdk.lastAssistantMessageIsCompleteWithApprovalResponses(chat) ||
      sdk.lastAssistantMessageIsCompleteWithToolCalls(chat),
    ...init,
  });
}

export function textOf(message: Message | undefined): string {
  return (message?.parts ?? []).map((part) => (part.type === 'text' ? part.text : '')).join('');
}

export function toolsOf(message: Message | undefined): ai6.DynamicToolUIPart[] {
  return (message?.parts ?? []).filter((part) => part.type === 'dynamic-tool');
}

export function dataOf<Name extends keyof ChatDataParts>(
  message: Message | undefined,
  name: Name,
): ChatDataParts[Name][] {
  const parts = (message?.parts ?? []).filter((part) => part.type === `data-${name}`);
  return parts.map((part) => (part as { data: unknown }).data as ChatDataParts[Name]);
}

export function approvalIds(message: Message | undefined): string[] {
  return toolsOf(message).flatMap((part) => (part.state === 'approval-requested' ? [part.approval.id] : []));
}

/** An answer is posted in the background, so a test waits for the reply that follows it. */
export function untilReply(chat: Chat, ending: string): Promise<void> {
  return vi.waitFor(
    () => {
      if (chat.status !== 'ready' || !textOf(chat.lastMessage).endsWith(ending)) {
        throw new Error(`The chat is ${chat.status} (${chat.error}): ${JSON.stringify(chat.lastMessage)}`);
      }
    },
    { timeout: 10_000, interval: 10 },
  );
}

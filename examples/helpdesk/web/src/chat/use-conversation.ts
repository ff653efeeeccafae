import { Chat, useChat } from '@ai-sdk/react';
import type { ApiConversation, ChatDataParts, ChatMetadata } from '@deputykit/server';
import {
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses as approvalsAnswered,
  lastAssistantMessageIsCompleteWithToolCalls as toolCallsAnswered,
  type UIMessage,
} from 'ai';
import { useEffect, useState } from 'react';
import useSWR, { useSWRConfig } from 'swr';
import { AGENTS, api, headers } from '../api.js';

export type Message = UIMessage<ChatMetadata, ChatDataParts>;
export type Conversation = ReturnType<typeof useConversation>;

const TURNS_PER_PAGE = 20;
/** The most that the server gives in one answer. */
const MAX_TURNS = 500;

/** Given a transport in place of a `Chat`, `useChat` shows the text twice after a dropped connection. */
export function createChat(sessionId: string): Chat<Message> {
  return new Chat<Message>({
    id: sessionId,
    transport: new DefaultChatTransport({
      api: `${AGENTS}/chat`,
      headers,
      body: { timezone: Intl.DateTimeFormat().resolvedOptions().timeZone },
    }),
    sendAutomaticallyWhen: (chat) => approvalsAnswered(chat) || toolCallsAnswered(chat),
  });
}

/** `useChat`, kept in step with the server: after a reload, a dropped connection or another person's decision. */
export function useConversation(chat: Chat<Message>) {
  const helpers = useChat({ chat });
  const running = helpers.status === 'submitted' || helpers.status === 'streaming';
  const path = `${AGENTS}/conversations/${chat.id}`;
  const stored = useSWR(path, () => api<ApiConversation>(path), {
    refreshInterval: 1500,
    dedupingInterval: 0,
  });
  const { mutate } = useSWRConfig();
  const [view, setView] = useState({ turns: TURNS_PER_PAGE });
  const [history, setHistory] = useState<{ hasEarlier?: boolean; error?: Error }>();
  const { updatedAt, busy } = stored.data ?? {};
  const offline = stored.error !== undefined;
  const dropped = helpers.error instanceof TypeError;

  // Between runs, the stored messages replace the page's own.
  useEffect(() => {
    if (running || offline || !updatedAt) return;
    let current = true;
    api<{ rows: Message[]; cursor?: string }>(`${path}/messages?limit=${view.turns}`).then(
      ({ rows, cursor }) => {
        if (!current) return;
        setHistory({ hasEarlier: cursor !== undefined && view.turns < MAX_TURNS });
        if (holdsUnsentInput(chat)) return;
        chat.messages = rows;
        if (chat.error instanceof TypeError) chat.clearError();
      },
      (error: Error) => current && setHistory({ error }),
    );
    return () => void (current = false);
  }, [chat, path, running, offline, updatedAt, view]);

  // Follow a run that this page did not start, or was cut off from.
  useEffect(() => {
    if (busy && !offline && (chat.status === 'ready' || dropped)) void chat.resumeStream();
  }, [chat, busy, offline, dropped, updatedAt]);

  // A run may have changed the orders, the inbox and the list of chats.
  useEffect(() => void (running || mutate(() => true)), [running, updatedAt, mutate]);

  return {
    ...helpers,
    running,
    stored: stored.data,
    loading: !history && !offline && helpers.messages.length === 0,
    loadError: (stored.error as Error | undefined) ?? history?.error,
    reload: () => stored.mutate().then(() => setView({ ...view })),
    showEarlier: history?.hasEarlier ? () => setView({ turns: view.turns + TURNS_PER_PAGE }) : undefined,
    // `useChat`'s own stop() would only disconnect, and leave the run going.
    stop: () => api(`${path}/stop`, 'POST'),
    // `regenerate()` would start the reply over, and the model could ask for a finished refund again.
    recover: () => api(`${path}/recover`, 'POST').then(() => chat.resumeStream()),
    switchBranch: (messageId: string) =>
      api(`${path}/branch`, 'POST', { messageId }).then(() => setView({ ...view })),
  };
}

/** A message that the server refused, or answers to only some of a pause's actions. */
function holdsUnsentInput({ lastMessage, error }: Chat<Message>): boolean {
  if (error) return lastMessage?.role === 'user';
  const states = lastMessage?.parts.map((part) => part.type === 'dynamic-tool' && part.state) ?? [];
  return states.includes('approval-responded') && states.includes('approval-requested');
}

import type { Chat } from '@ai-sdk/react';
import type { ApiConversation } from '@deputykit/server';
import { ClipboardList } from 'lucide-react';
import { useMemo, useState } from 'react';
import { AGENTS, api } from '../api.js';
import { Desk } from '../desk/desk.js';
import { t } from '../i18n.js';
import { NewChat } from './new-chat.js';
import { Thread } from './thread.js';
import { createChat, type Message } from './use-conversation.js';

export function ChatPage({ sessionId }: { sessionId?: string }) {
  const [started, setStarted] = useState<Chat<Message>>();
  const opened = useMemo(() => (sessionId ? createChat(sessionId) : undefined), [sessionId]);
  const chat = started?.id === sessionId ? started : opened;

  async function start(username: string, text: string): Promise<void> {
    const conversation = await api<ApiConversation>(`${AGENTS}/conversations`, 'POST', { username });
    const created = createChat(conversation.sessionId);
    void created.sendMessage({ text });
    setStarted(created);
    location.hash = `#/chat/${created.id}`;
  }

  const deskButton = (
    <button className="quiet opens-desk" popoverTarget="desk" aria-label={t('Orders and ticket')}>
      <ClipboardList />
    </button>
  );
  return (
    <>
      {chat ? (
        <Thread key={chat.id} chat={chat} action={deskButton} />
      ) : (
        <NewChat onStart={start} action={deskButton} />
      )}
      <Desk />
    </>
  );
}

import type { Chat } from '@ai-sdk/react';
import type { ReactNode } from 'react';
import { useEmployees } from '../api.js';
import { t } from '../i18n.js';
import { Page } from '../shell/page.js';
import { Alert, Spinner, useTask } from '../ui.js';
import { Composer } from './composer.js';
import { MessageView } from './message-view.js';
import { useConversation, type Message } from './use-conversation.js';

export function Thread({ chat, action }: { chat: Chat<Message>; action: ReactNode }) {
  const conversation = useConversation(chat);
  const { messages, running, stored, error, loadError, showEarlier } = conversation;
  const employee = useEmployees().data?.find(({ username }) => username === stored?.aiEmployee?.username);
  const stopping = useTask();
  const recovering = useTask();
  const last = messages.at(-1);
  const failure = last?.parts.find((part) => part.type === 'data-error')?.data.message;
  const retry = () => void (failure ? recovering.run(conversation.recover) : conversation.regenerate());
  function reload(): void {
    void conversation.reload();
    // One outage fails both, so one click mends both.
    if (error && last?.role === 'user') retry();
  }

  return (
    <Page title={employee?.nickname ?? t('Chat')} action={action}>
      <div className="scroll from-bottom">
        <div className="column" role="log" aria-busy={running}>
          {conversation.loading && <Spinner />}
          {showEarlier && <button onClick={showEarlier}>{t('Earlier messages')}</button>}
          {messages.map((message) => (
            <MessageView
              key={message.id}
              message={message}
              isLast={message === last}
              conversation={conversation}
            />
          ))}
          {running && <Spinner text={t('Working…')} />}
          {!running && stored?.status === 'aborted' && <p className="muted">{t('Stopped.')}</p>}
          {loadError ? (
            <Alert error={loadError} onRetry={reload} />
          ) : (
            // A refused decision has no retry: its buttons come back instead.
            <Alert
              error={recovering.error ?? failure ?? error ?? stopping.error}
              onRetry={failure || last?.role === 'user' ? retry : undefined}
            />
          )}
        </div>
      </div>
      <Composer
        onSend={(text) => conversation.sendMessage({ text })}
        onStop={running ? () => stopping.run(conversation.stop) : undefined}
        disabled={conversation.loading}
      />
    </Page>
  );
}

import { ChevronLeft, ChevronRight, RotateCcw } from 'lucide-react';
import { t } from '../i18n.js';
import { Alert, useTask } from '../ui.js';
import { Markdown } from './markdown.js';
import { ToolCard } from './tool-card.js';
import type { Conversation, Message } from './use-conversation.js';

interface Props {
  message: Message;
  isLast: boolean;
  conversation: Conversation;
}

export function MessageView({ message, isLast, conversation }: Props) {
  const { role, parts, metadata } = message;
  const paused = parts.some((part) => part.type === 'data-pause' && part.data);

  if (role === 'user') {
    return <p className="message user-message">{parts.map((part) => part.type === 'text' && part.text)}</p>;
  }
  return (
    <div className="message">
      {parts.map((part, index) => {
        if (part.type === 'text') return <Markdown key={index} text={part.text} />;
        if (part.type !== 'dynamic-tool') return null;
        // Only the last message can still be answered.
        return (
          <ToolCard
            key={part.toolCallId}
            part={part}
            message={message}
            conversation={isLast ? conversation : undefined}
          />
        );
      })}
      {metadata?.truncated && <p className="muted">{t('The answer was cut short.')}</p>}
      {isLast && !conversation.running && !paused && (
        <Alternatives message={message} conversation={conversation} />
      )}
    </div>
  );
}

/** A retry deletes nothing: each earlier answer stays as a branch. */
function Alternatives({ message, conversation }: Omit<Props, 'isLast'>) {
  const { ids = [], index = 0 } = message.metadata?.branch ?? {};
  const task = useTask();
  const show = (place: number) => task.run(() => conversation.switchBranch(ids[place]!));
  return (
    <div className="alternatives">
      <button className="quiet" onClick={() => conversation.regenerate()}>
        <RotateCcw /> {t('Retry')}
      </button>
      {ids.length > 1 && (
        <>
          <button
            className="quiet"
            disabled={index === 0}
            onClick={() => show(index - 1)}
            aria-label={t('Previous answer')}
          >
            <ChevronLeft />
          </button>
          {`${index + 1} / ${ids.length}`}
          <button
            className="quiet"
            disabled={index === ids.length - 1}
            onClick={() => show(index + 1)}
            aria-label={t('Next answer')}
          >
            <ChevronRight />
          </button>
        </>
      )}
      <Alert error={task.error} />
    </div>
  );
}

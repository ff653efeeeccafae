import { ArrowUp, Square } from 'lucide-react';
import { useState, type KeyboardEvent, type SyntheticEvent } from 'react';
import { t } from '../i18n.js';

interface Props {
  onSend(text: string): void;
  /** Given while a run is going. */
  onStop?(): void;
  disabled?: boolean;
  /** Leaves the text in the box after sending, for a sender that may fail before the text shows anywhere else. */
  keepText?: boolean;
}

export function Composer({ onSend, onStop, disabled, keepText }: Props) {
  const [text, setText] = useState('');
  const canSend = !disabled && !onStop && text.trim() !== '';

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    if (!canSend) return;
    onSend(text.trim());
    if (!keepText) setText('');
  }

  function onKeyDown(event: KeyboardEvent): void {
    // While an input method is composing, as for Chinese, Enter picks a candidate.
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) send(event);
  }

  return (
    <form className="composer" onSubmit={send}>
      <textarea
        rows={1}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
        aria-label={t('Message')}
        placeholder={t('Write a message…')}
        autoFocus={matchMedia('(pointer: fine)').matches}
      />
      {onStop ? (
        <button type="button" onClick={onStop} aria-label={t('Stop')}>
          <Square fill="currentColor" />
        </button>
      ) : (
        <button className="primary" disabled={!canSend} aria-label={t('Send')}>
          <ArrowUp />
        </button>
      )}
    </form>
  );
}

// The two built-in tools whose result comes from the browser.
import type { DynamicToolUIPart } from 'ai';
import { useEffect } from 'react';
import { fillForm } from '../desk/fill-form.js';
import type { Conversation } from './use-conversation.js';

interface Props {
  part: DynamicToolUIPart;
  conversation: Conversation;
}

export function Suggestions({ part: { toolName: tool, toolCallId, input }, conversation }: Props) {
  return (
    <div className="buttons">
      {(input as { options: string[] }).options.map((output, index) => (
        <button key={index} onClick={() => conversation.addToolOutput({ tool, toolCallId, output })}>
          {output}
        </button>
      ))}
    </div>
  );
}

/** Answers when it is shown, not in `onToolCall`, so that a call also gets its answer after a reload. */
export function FormFiller({ part: { toolName: tool, toolCallId, input }, conversation }: Props) {
  const { addToolOutput, status } = conversation;
  useEffect(() => {
    if (status !== 'ready') return;
    const { form, data } = input as { form: string; data: Record<string, unknown> };
    try {
      void addToolOutput({ tool, toolCallId, output: fillForm(form, data) });
    } catch (error) {
      void addToolOutput({ tool, toolCallId, state: 'output-error', errorText: (error as Error).message });
    }
  }, [addToolOutput, status, tool, toolCallId, input]);
  return null;
}

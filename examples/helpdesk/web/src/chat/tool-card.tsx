import type { UserDecision } from '@deputykit/agent-core';
import type { DynamicToolUIPart } from 'ai';
import { Ban, ChevronDown, CircleAlert, CircleCheck, CircleHelp, Clock, LoaderCircle } from 'lucide-react';
import { ActionCard } from '../approvals/action-card.js';
import { t } from '../i18n.js';
import { useStaffName } from '../shell/session.js';
import { FormFiller, Suggestions } from './frontend-tools.js';
import type { Conversation, Message } from './use-conversation.js';

const LOOKS = {
  running: { icon: LoaderCircle, text: 'Running' },
  waiting: { icon: Clock, text: 'Waiting' },
  success: { icon: CircleCheck, text: 'Done' },
  error: { icon: CircleAlert, text: 'Failed' },
  rejected: { icon: Ban, text: 'Rejected' },
  'not-run': { icon: Ban, text: 'Not run' },
  unknown: { icon: CircleHelp, text: 'Outcome unknown' },
} as const;

const DECIDED = {
  approve: 'Approved by {}',
  edit: 'Edited and approved by {}',
  reject: 'Rejected by {}',
} as const;

interface Props {
  part: DynamicToolUIPart;
  message: Message;
  /** Given only if the call can still be answered. */
  conversation?: Conversation;
}

/** A call that waits gets its controls. Any other is one line, which opens to its arguments and result. */
export function ToolCard({ part, message, conversation }: Props) {
  const nameOf = useStaffName();
  const pause = message.parts.find((other) => other.type === 'data-pause')?.data;
  const action = pause?.actions.find(({ toolCall }) => toolCall.id === part.toolCallId);

  if (conversation && part.state === 'input-available' && part.providerExecuted === false) {
    if (part.toolName === 'suggestions') return <Suggestions part={part} conversation={conversation} />;
    if (part.toolName === 'formFiller') return <FormFiller part={part} conversation={conversation} />;
  }
  if (conversation && action && part.state === 'approval-requested') {
    const { id } = part.approval;
    const decide = (decision: UserDecision) =>
      conversation.addToolApprovalResponse({ id, ...toResponse(decision) });
    return <ActionCard action={action} onDecide={decide} />;
  }
  if (conversation && action && !pause?.canDecide) return <ActionCard action={action} />;

  const call = message.parts
    .filter((other) => other.type === 'data-tool')
    .find(({ id }) => id === part.toolCallId)?.data;
  const look = call?.outcome ?? (call?.state === 'waiting' ? 'waiting' : 'running');
  const { icon: Icon, text } = LOOKS[look];
  const decision = call?.decision;
  return (
    <>
      <details className={`tool ${look}`}>
        <summary>
          <Icon className={look === 'running' ? 'spin' : undefined} />
          <strong>{part.toolName === 'getSkill' ? t('Load a skill') : part.title}</strong>
          <code className="cut">{firstArgument(part.input)}</code>
          <span className="muted">
            {decision && decision.type !== 'respond' && ['success', 'rejected'].includes(look)
              ? t(DECIDED[decision.type], nameOf(decision.decidedBy))
              : t(text)}
          </span>
          <ChevronDown />
        </summary>
        <h3>{t('Arguments')}</h3>
        <pre>{JSON.stringify(part.input, null, 2)}</pre>
        <h3>{t('Result')}</h3>
        <pre>{part.errorText ?? decision?.message ?? JSON.stringify(part.output, null, 2) ?? '—'}</pre>
      </details>
      {part.toolName === 'formFiller' && look === 'success' && (
        <button className="opens-desk" popoverTarget="desk">
          {t('Open the form')}
        </button>
      )}
    </>
  );
}

function firstArgument(input: unknown): string {
  return String(Object.values(input ?? {}).find((value) => typeof value !== 'object') ?? '');
}

/** The AI SDK has no edit, so the server reads one from the reason of an approval. */
function toResponse(decision: UserDecision): { approved: boolean; reason?: string } {
  if (decision.type === 'reject') return { approved: false, reason: decision.message };
  if (decision.type === 'edit')
    return { approved: true, reason: `edit:${JSON.stringify(decision.editedAction.args)}` };
  return { approved: true };
}

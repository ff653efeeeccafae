import type { UserDecision } from '@deputykit/agent-core';
import type { ApiApproval } from '@deputykit/server';
import { CheckCheck } from 'lucide-react';
import { useState } from 'react';
import { AGENTS, api, useApprovals } from '../api.js';
import { language, t } from '../i18n.js';
import { Page } from '../shell/page.js';
import { useSession, useStaffName } from '../shell/session.js';
import { Alert, Avatar, Empty, Loaded, useTask } from '../ui.js';
import { ActionCard } from './action-card.js';

export function InboxPage() {
  const approvals = useApprovals();
  return (
    <Page title={t('Inbox')}>
      <div className="scroll">
        <div className="column">
          <Loaded from={approvals}>
            {(rows) =>
              rows.length === 0 ? (
                <Empty
                  icon={CheckCheck}
                  title={t('Nothing is waiting for you')}
                  hint={t('Calls that need your approval appear here.')}
                />
              ) : (
                rows.map((row) => (
                  <Approval key={row.interrupt.id} approval={row} onDone={approvals.mutate} />
                ))
              )
            }
          </Loaded>
        </div>
      </div>
    </Page>
  );
}

/** One pause. Its decisions are posted together, once every action has one. */
function Approval({ approval, onDone }: { approval: ApiApproval; onDone(): Promise<unknown> }) {
  const { sessionId, userId, title, pausedAt, interrupt } = approval;
  const { user } = useSession();
  const owner = useStaffName()(userId);
  const [decisions, setDecisions] = useState<UserDecision[]>([]);
  const task = useTask();
  const action = interrupt.actions[decisions.length]!;
  // A pick or a form needs the chat page.
  const needsChat = interrupt.actions.some(({ allowedDecisions }) => allowedDecisions.includes('respond'));

  function decide(decision: UserDecision): void {
    const all = [...decisions, decision];
    if (all.length < interrupt.actions.length) return setDecisions(all);
    void task.run(async () => {
      await api(`${AGENTS}/conversations/${sessionId}/decisions`, 'POST', {
        interruptId: interrupt.id,
        decisions: all,
      }).catch((error) => {
        setDecisions([]);
        throw error;
      });
      await onDone();
    });
  }

  return (
    <fieldset className="approval" disabled={task.pending}>
      <legend>
        <Avatar name={owner} />
        <span>
          <strong>{t('Requested by {}', owner)}</strong>
          <small>
            {new Date(pausedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })}
            {interrupt.actions.length > 1 && ` · ${decisions.length + 1} / ${interrupt.actions.length}`}
          </small>
        </span>
        {userId === user!.id && <a href={`#/chat/${sessionId}`}>{t('Open the chat')}</a>}
      </legend>
      {needsChat ? (
        <p className="card note">{t('“{}” needs your answer in the chat.', title ?? '')}</p>
      ) : (
        <ActionCard key={action.toolCall.id} action={action} onDecide={decide} />
      )}
      <Alert error={task.error} />
    </fieldset>
  );
}

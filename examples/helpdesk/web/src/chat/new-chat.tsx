import { ArrowUpRight, ChartColumn, Headset, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useEmployees } from '../api.js';
import { t, type Text } from '../i18n.js';
import { Page } from '../shell/page.js';
import { useSession } from '../shell/session.js';
import { Alert, Empty, Loaded, useTask } from '../ui.js';
import { Composer } from './composer.js';

/** The scripted model can answer each of these. */
const PROMPTS: Record<string, Text[]> = {
  support: [
    'Refund order 1001: it arrived broken.',
    'Refund order 1002: it arrived broken.',
    'Show me order 2001.',
    'Where is the parcel of order 1003?',
    'Draft a ticket for order 1003.',
    'I need to make a refund.',
  ],
  analyst: ['How much did we refund per week?'],
};

interface Props {
  onStart(username: string, text: string): Promise<void>;
  action: ReactNode;
}

export function NewChat({ onStart, action }: Props) {
  const { model } = useSession();
  const employees = useEmployees();
  const [chosen, setChosen] = useState('support');
  const employee = employees.data?.find(({ username }) => username === chosen) ?? employees.data?.[0];
  const task = useTask();
  const start = (text: string) => task.run(() => onStart(employee!.username, text));

  return (
    <Page title={t('New chat')} action={action}>
      <div className="scroll">
        <div className="column welcome">
          <Loaded from={employees}>
            {(rows) =>
              !employee ? (
                <Empty
                  icon={UserX}
                  title={t('No agent is available')}
                  hint={t('A manager can enable one under Administration.')}
                />
              ) : (
                <>
                  <h2>{employee.greeting}</h2>
                  <div className="pairs" role="group" aria-label={t('AI employees')}>
                    {rows.map(({ username, nickname, position }) => (
                      <button
                        key={username}
                        className="choice"
                        aria-pressed={username === employee.username}
                        onClick={() => setChosen(username)}
                      >
                        <span className="tile">{username === 'analyst' ? <ChartColumn /> : <Headset />}</span>
                        <span>
                          <strong>{nickname}</strong>
                          <small>{position}</small>
                        </span>
                      </button>
                    ))}
                  </div>
                  <p className="muted">
                    {t(
                      model.scripted
                        ? 'No API key is set, so the model is scripted. It can answer these:'
                        : 'For example:',
                    )}
                  </p>
                  <div className="pairs">
                    {PROMPTS[employee.username]?.map((prompt) => (
                      <button
                        key={prompt}
                        className="prompt"
                        disabled={task.pending}
                        onClick={() => start(t(prompt))}
                      >
                        {t(prompt)} <ArrowUpRight />
                      </button>
                    ))}
                  </div>
                </>
              )
            }
          </Loaded>
          <Alert error={task.error} />
        </div>
      </div>
      <Composer onSend={start} disabled={!employee || task.pending} keepText />
    </Page>
  );
}

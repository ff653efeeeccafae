import type { UserDecision } from '@deputykit/agent-core';
import type { ApiAction } from '@deputykit/server';
import { Check, Pencil, ShieldCheck, X } from 'lucide-react';
import { useState, type SyntheticEvent } from 'react';
import { label, money, t } from '../i18n.js';

interface Props {
  action: ApiAction;
  /** Left out when somebody else must decide. */
  onDecide?(decision: UserDecision): void;
}

/** One call that waits for a person, the same in the chat and in the inbox. */
export function ActionCard({ action, onDecide }: Props) {
  const { title, args, preview, toolCall, allowedDecisions } = action;
  const [mode, setMode] = useState<'view' | 'edit' | 'reject'>('view');
  const context = preview !== null && typeof preview === 'object' ? preview : { preview };

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    if (mode === 'reject')
      return onDecide?.({ type: 'reject', message: String(form.get('message')) || undefined });
    const edits = editable(args).map(([name, value]) => [
      name,
      (typeof value === 'number' ? Number : String)(form.get(name)),
    ]);
    onDecide?.({
      type: 'edit',
      editedAction: { name: toolCall.name, args: { ...args, ...Object.fromEntries(edits) } },
    });
  }

  return (
    <section className="card action" aria-label={title}>
      <header>
        <ShieldCheck />
        <h2>{title}</h2>
        <span className="badge">{t(onDecide ? 'Needs your approval' : 'Waiting for a manager')}</span>
      </header>
      {mode !== 'edit' && <Facts values={args} />}
      {preview != null && <Facts values={context} className="preview" />}

      {onDecide && mode === 'view' && (
        <div className="buttons">
          <button className="primary" onClick={() => onDecide({ type: 'approve' })}>
            <Check /> {t('Approve')}
          </button>
          {allowedDecisions.includes('edit') && (
            <button onClick={() => setMode('edit')}>
              <Pencil /> {t('Edit')}
            </button>
          )}
          <button onClick={() => setMode('reject')}>
            <X /> {t('Reject')}
          </button>
        </div>
      )}
      {mode !== 'view' && (
        <form className="form" onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && setMode('view')}>
          {mode === 'reject' ? (
            <label>
              {t('Why? The agent reads this.')} <input name="message" autoFocus />
            </label>
          ) : (
            editable(args).map(([name, value], index) => (
              <label key={name} className={typeof value === 'number' ? 'half' : undefined}>
                {fieldName(name)}
                <input
                  name={name}
                  defaultValue={value}
                  type={typeof value === 'number' ? 'number' : 'text'}
                  step="any"
                  required
                  autoFocus={index === 0}
                />
              </label>
            ))
          )}
          <div className="buttons">
            <button className={mode === 'edit' ? 'primary' : 'danger'}>
              {t(mode === 'edit' ? 'Approve with changes' : 'Reject')}
            </button>
            <button type="button" onClick={() => setMode('view')}>
              {t('Cancel')}
            </button>
          </div>
        </form>
      )}
    </section>
  );
}

function Facts({ values, className }: { values: object; className?: string }) {
  return (
    <dl className={className}>
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{fieldName(name)}</dt>
          <dd>{display(name, value)}</dd>
        </div>
      ))}
    </dl>
  );
}

const FIELD_NAMES: Record<string, string> = { orderId: 'Order', total: 'Order total' };
const fieldName = (name: string) => label(FIELD_NAMES[name] ?? name.charAt(0).toUpperCase() + name.slice(1));

function display(name: string, value: unknown): string {
  if (typeof value === 'number' && (name === 'amount' || name === 'total')) return money(value);
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Text and numbers get a field. Other arguments stay as they are. */
function editable(args: object): [string, string | number][] {
  return Object.entries(args).filter(([, value]) => typeof value === 'string' || typeof value === 'number');
}

import { ChevronRight } from 'lucide-react';
import { label, t, type Text } from '../i18n.js';
import { Alert, Avatar, useTask } from '../ui.js';
import { Brand } from './brand.js';
import { signIn, useSession } from './session.js';

const RIGHTS: Record<string, Text> = {
  ada: 'Refunds orders, and approves her own up to $200.',
  ben: 'Sees only the South team’s orders, and may not refund.',
  mei: 'Approves large refunds, and administers the agents.',
};

export function SignInPage() {
  const { staff } = useSession();
  const task = useTask();
  return (
    <main className="sign-in">
      <Brand />
      <h1>{t('Choose a demo user')}</h1>
      <p className="muted">{t('The agent acts with that person’s permissions, and no more.')}</p>
      {staff.map(({ id, name, position }) => (
        <button key={id} className="choice" onClick={() => task.run(() => signIn(id))}>
          <Avatar name={name} />
          <span>
            <strong>
              {name} · {label(position)}
            </strong>
            {RIGHTS[id] && <small>{t(RIGHTS[id])}</small>}
          </span>
          <ChevronRight />
        </button>
      ))}
      <Alert error={task.error} />
    </main>
  );
}

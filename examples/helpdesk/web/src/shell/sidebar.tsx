import type { ApiConversation } from '@deputykit/server';
import { Inbox, SlidersHorizontal, SquarePen } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { AGENTS, useApprovals, useRows } from '../api.js';
import { label, t } from '../i18n.js';
import { Alert, Avatar, Loaded, useTask } from '../ui.js';
import { Brand } from './brand.js';
import { signIn, useSession } from './session.js';

/** A column on a wide screen, and a popover on a narrow one. */
export function Sidebar({ hash }: { hash: string }) {
  const { staff, user, isAdmin } = useSession();
  const conversations = useRows<ApiConversation>(`${AGENTS}/conversations`, 5000);
  const waiting = useApprovals().data?.length ?? 0;
  const task = useTask();
  const panel = useRef<HTMLElement>(null);

  const link = (href: string, children: ReactNode) => (
    <a
      key={href}
      href={href}
      aria-current={href === hash && 'page'}
      onClick={() => panel.current?.hidePopover()}
    >
      {children}
    </a>
  );

  return (
    <nav id="sidebar" className="sidebar" popover="auto" ref={panel}>
      <Brand />
      {link(
        '#/',
        <>
          <SquarePen /> {t('New chat')}
        </>,
      )}
      {link(
        '#/inbox',
        <>
          <Inbox /> {t('Inbox')} {waiting > 0 && <span className="count">{waiting}</span>}
        </>,
      )}
      {isAdmin &&
        link(
          '#/admin',
          <>
            <SlidersHorizontal /> {t('Administration')}
          </>,
        )}

      <h2>{t('Recent chats')}</h2>
      <div className="recent">
        <Loaded from={conversations}>
          {(rows) =>
            rows.length === 0 ? (
              <p className="muted">{t('None yet.')}</p>
            ) : (
              rows.map(({ sessionId, title, status }) =>
                link(
                  `#/chat/${sessionId}`,
                  <>
                    <span className="cut">{title ?? t('New chat')}</span>
                    {status === 'paused' && <span className="dot" role="img" aria-label={t('Waiting')} />}
                  </>,
                ),
              )
            )
          }
        </Loaded>
      </div>

      <Alert error={task.error} />
      <div className="user">
        <Avatar name={user!.name} />
        <label>
          {t('Demo user')}
          <select value={user!.id} onChange={({ target }) => task.run(() => signIn(target.value))}>
            {staff.map(({ id, name, position }) => (
              <option key={id} value={id}>
                {name} · {label(position)}
              </option>
            ))}
          </select>
        </label>
      </div>
    </nav>
  );
}

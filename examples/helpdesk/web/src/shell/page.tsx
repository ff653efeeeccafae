import { FlaskConical, Menu } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../i18n.js';
import { useSession } from './session.js';

export function Page({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  const { model } = useSession();
  return (
    <main className="page">
      <header>
        <button className="quiet opens-sidebar" popoverTarget="sidebar" aria-label={t('Menu')}>
          <Menu />
        </button>
        <h1 className="cut">{title}</h1>
        <span className="badge">
          {model.scripted ? (
            <>
              <FlaskConical /> {t('Scripted model')}
            </>
          ) : (
            model.name
          )}
        </span>
        {action}
      </header>
      {children}
    </main>
  );
}

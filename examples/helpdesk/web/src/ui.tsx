import { CircleAlert, LoaderCircle, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SWRResponse } from 'swr';
import { describeError } from './api.js';
import { t } from './i18n.js';

export function Avatar({ name }: { name: string }) {
  return (
    <span className={`avatar tone-${name.codePointAt(0)! % 5}`} aria-hidden>
      {name[0]}
    </span>
  );
}

export function Spinner({ text = t('Loading…') }: { text?: string }) {
  return (
    <p className="spinner" role="status">
      <LoaderCircle className="spin" /> {text}
    </p>
  );
}

export function Alert({ error, onRetry }: { error?: Error | string; onRetry?: () => void }) {
  if (!error) return null;
  return (
    <div className="alert" role="alert">
      <CircleAlert />
      <p>{typeof error === 'string' ? error : describeError(error)}</p>
      {onRetry && <button onClick={onRetry}>{t('Try again')}</button>}
    </div>
  );
}

export function Empty({ icon: Icon, title, hint }: { icon: LucideIcon; title: string; hint: string }) {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      <p>{hint}</p>
    </div>
  );
}

/** The loading and error states of a request. Data that is already there stays through a failed refresh. */
export function Loaded<Data>({
  from,
  children,
}: {
  from: SWRResponse<Data, Error>;
  children: (data: Data) => ReactNode;
}) {
  if (from.data !== undefined) return children(from.data);
  return from.error ? <Alert error={from.error} onRetry={() => from.mutate()} /> : <Spinner />;
}

/** The pending and error states of something that the user does. */
export function useTask() {
  const [state, setState] = useState<{ pending: boolean; error?: Error }>({ pending: false });
  async function run(task: () => Promise<unknown>): Promise<void> {
    setState({ pending: true });
    try {
      await task();
      setState({ pending: false });
    } catch (error) {
      setState({ pending: false, error: error as Error });
    }
  }
  return { ...state, run };
}

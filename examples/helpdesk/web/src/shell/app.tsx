import { useSyncExternalStore } from 'react';
import useSWR, { SWRConfig } from 'swr';
import type { Session } from '../../../src/server/site.js';
import { AdminPage } from '../admin/admin-page.js';
import { api } from '../api.js';
import { InboxPage } from '../approvals/inbox-page.js';
import { ChatPage } from '../chat/chat-page.js';
import { Loaded } from '../ui.js';
import { SessionContext } from './session.js';
import { Sidebar } from './sidebar.js';
import { SignInPage } from './sign-in-page.js';

export function App() {
  const session = useSWR('/api/session', (path) => api<Session>(path), { refreshInterval: 10_000 });
  return (
    <Loaded from={session}>
      {(data) => (
        <SessionContext value={data}>
          {data.user ? (
            // A cache for each user, so that nothing of the last one's shows.
            <SWRConfig key={data.user.id} value={{ provider: () => new Map() }}>
              <Workspace />
            </SWRConfig>
          ) : (
            <SignInPage />
          )}
        </SessionContext>
      )}
    </Loaded>
  );
}

function Workspace() {
  const hash = useSyncExternalStore(onHashChange, () => location.hash || '#/');
  const [, page, sessionId] = hash.split('/');
  return (
    <div className="workspace">
      <Sidebar hash={hash} />
      {page === 'inbox' ? (
        <InboxPage />
      ) : page === 'admin' ? (
        <AdminPage />
      ) : (
        <ChatPage sessionId={sessionId} />
      )}
    </div>
  );
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

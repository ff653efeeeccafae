import type { AgentActor, UserDirectory } from '@deputykit/agent-core';
import { createAuthorization } from '@deputykit/authz-bridge';

/** A real account of the application, not root and not a person. */
export const reportBot: AgentActor = { id: 'report-bot', roles: [], isRoot: false };

export const users: UserDirectory = { findActor: (id) => (id === reportBot.id ? reportBot : undefined) };

/** The least that a report needs: it may read orders, but not who placed them. */
export const authorization = createAuthorization({
  grants: [
    {
      subject: { type: 'user', id: String(reportBot.id) },
      resource: { type: 'database.collection', id: 'shop.orders' },
      actions: ['read'],
      fields: ['region', 'product', 'cents', 'placed_at'],
    },
  ],
});

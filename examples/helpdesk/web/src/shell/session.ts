import { createContext, use } from 'react';
import { mutate } from 'swr';
import type { Session } from '../../../src/server/site.js';
import { api } from '../api.js';

export const SessionContext = createContext<Session>(undefined!);
export const useSession = (): Session => use(SessionContext);

export function useStaffName(): (userId: string) => string {
  const { staff } = useSession();
  return (userId) => staff.find(({ id }) => id === userId)?.name ?? userId;
}

export async function signIn(userId: string): Promise<void> {
  await api('/api/session', 'POST', { userId });
  if (location.hash !== '#/inbox') location.hash = '#/';
  await mutate('/api/session');
}

import type { ApiApproval } from '@deputykit/server';
import type { EmployeeProfile } from '@deputykit/agent-core';
import useSWR, { type SWRResponse } from 'swr';
import { language, t } from './i18n.js';

export const AGENTS = '/api/aiEmployee';
export const headers = { 'Content-Type': 'application/json', 'Accept-Language': language };

/** A refusal rejects with its body as the message, as it does in `useChat`. `describeError` reads both. */
export async function api<Answer>(path: string, method = 'GET', body?: object): Promise<Answer> {
  const response = await fetch(path, { method, headers, body: body && JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.status === 204 ? (undefined as Answer) : response.json();
}

export function describeError(error: Error): string {
  if (error instanceof TypeError) return t('The server cannot be reached.');
  try {
    return JSON.parse(error.message).error.message;
  } catch {
    return error.message;
  }
}

/** A list, kept fresh if `refreshInterval` is given. Components that name the same path share one request. */
export function useRows<Row>(path: string, refreshInterval?: number): SWRResponse<Row[], Error> {
  return useSWR(path, async () => (await api<{ rows: Row[] }>(path)).rows, { refreshInterval });
}

export const useApprovals = () => useRows<ApiApproval>(`${AGENTS}/approvals`, 3000);
export const useEmployees = () => useRows<EmployeeProfile>(`${AGENTS}/employees`);

import type { DataLimits } from '../options.js';

export interface PageRequest {
  readonly limit?: number;
  readonly offset?: number;
}

export interface Page<Row> {
  readonly rows: Row[];
  /** More rows match than are shown. */
  readonly truncated: boolean;
  readonly nextOffset?: number;
  readonly notes?: readonly string[];
}

/** Asks `fetch` for one row more than the page holds, to learn whether it was cut. */
export async function fetchPage<Row>(
  request: PageRequest,
  limits: DataLimits,
  fetch: (count: number, offset: number) => Promise<Row[]>,
): Promise<Page<Row>> {
  const { limit = limits.defaultRows, offset = 0 } = request;
  const rows = await fetch(limit + 1, offset);
  if (rows.length <= limit) return { rows, truncated: false };
  return { rows: rows.slice(0, limit), truncated: true, nextOffset: offset + limit };
}

export function withNotes<Answer extends object>(answer: Answer, notes: readonly string[]): Answer {
  return notes.length > 0 ? { ...answer, notes } : answer;
}

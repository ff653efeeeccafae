import { LRUCache } from 'lru-cache';
import { z } from 'zod';

/** A formatter takes far longer to make than to use. */
const formatters = new LRUCache<string, Intl.DateTimeFormat>({
  max: 64,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      weekday: 'long',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    }),
});

function isTimeZone(name: string): boolean {
  try {
    return /^[a-z]/i.test(name) && Boolean(formatters.memo(name));
  } catch {
    return false;
  }
}

export const timezoneShape: z.ZodType<string> = z.string().refine(isTimeZone, {
  error: ({ input }) => `${JSON.stringify(input)} is not an IANA time zone, such as "Europe/Paris"`,
});

export function serverTimezone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC';
}

/** As `2030-01-31 (Thursday)`. */
export function today(timezone: string): string {
  const parts = formatters.memo(timezone).formatToParts(Date.now());
  const { year, month, day, weekday } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day} (${weekday})`;
}

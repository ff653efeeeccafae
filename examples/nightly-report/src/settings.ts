export const TIMEZONE = 'Europe/Berlin';
export const REGIONS = ['north', 'south', 'east', 'west'] as const;

/** A SQLite path, or a PostgreSQL URL. */
export const database = process.env.REPORT_DATABASE || 'nightly-report.db';
export const dialect = /^postgres(ql)?:\/\//.test(database) ? 'postgres' : 'sqlite';

/** For one attempt at one report. */
export const deadlineMs = Number(process.env.REPORT_DEADLINE_MS || 5 * 60_000);

/** The calendar day before `instant` in the shop's time zone, as YYYY-MM-DD. */
export function dayBefore(instant: Date): string {
  const day = new Date(instant.toLocaleDateString('sv-SE', { timeZone: TIMEZONE }));
  day.setUTCDate(day.getUTCDate() - 1);
  return day.toISOString().slice(0, 10);
}

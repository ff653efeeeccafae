import { Temporal } from 'temporal-polyfill';

/** Whole days, from `start` up to but not including `end`. */
export interface Period {
  readonly start: Temporal.PlainDate;
  readonly end: Temporal.PlainDate;
}

type Unit = 'day' | 'week' | 'month' | 'quarter' | 'year';

export const PERIOD_FORMS =
  '"2025-03-30", "2025-03", "2025", "today", "yesterday", "tomorrow", "this|last|next week|month|quarter|year", "last|next 7 days"';

/** Reads a day, month or year, or one relative to today in `zone`. Weeks start on Monday. */
export function parsePeriod(text: string, zone: string): Period | undefined {
  const [, year, month, day] = /^([1-9]\d{3})(?:-(\d\d)(?:-(\d\d))?)?$/.exec(text) ?? [];
  if (year) {
    const first = `${year}-${month ?? '01'}-${day ?? '01'}`;
    if (!isCalendarDay(first)) return undefined;
    return span(Temporal.PlainDate.from(first), day ? 'day' : month ? 'month' : 'year', 0);
  }

  const words = text.trim().toLowerCase().replaceAll('_', ' ');
  const today = (): Temporal.PlainDate => Temporal.Now.plainDateISO(zone);
  const nearDay = ['yesterday', 'today', 'tomorrow'].indexOf(words);
  if (nearDay >= 0) return span(today(), 'day', nearDay - 1);

  const [, which, unit] = /^(last|this|next) (week|month|quarter|year)$/.exec(words) ?? [];
  if (which) return span(today(), unit as Unit, ['last', 'this', 'next'].indexOf(which) - 1);

  // Both directions count today.
  const [, direction, count] = /^(last|next) ([1-9]\d{0,4}) days?$/.exec(words) ?? [];
  if (!direction) return undefined;
  const start = today().subtract({ days: direction === 'last' ? Number(count) - 1 : 0 });
  return { start, end: start.add({ days: Number(count) }) };
}

/** `Date` alone would take 30 February for a day in March. */
export function isCalendarDay(day: string): boolean {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day) === true;
}

/** The unit that holds `day`, moved by `shift` units. */
function span(day: Temporal.PlainDate, unit: Unit, shift: number): Period {
  if (unit === 'day' || unit === 'week') {
    const [days, back] = unit === 'day' ? [1, 0] : [7, day.dayOfWeek - 1];
    const start = day.add({ days: shift * days - back });
    return { start, end: start.add({ days }) };
  }
  const months = { month: 1, quarter: 3, year: 12 }[unit];
  const start = day.with({ day: 1 }).add({ months: shift * months - ((day.month - 1) % months) });
  return { start, end: start.add({ months }) };
}

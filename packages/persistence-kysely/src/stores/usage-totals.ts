import type { UsageDimension, UsageFilter, UsageSum } from '@deputykit/agent-core';
import type { RowOf } from '../schema/table.js';
import { usageDays, usageEvents } from '../schema/tables.js';
import { conditions, type Fragment } from '../sql/conditions.js';
import type { Database } from '../sql/database.js';
import { readText, type Value } from '../sql/values.js';
import { matchingEvents, toCounts } from './usage-events.js';

const DAY = 86_400_000;

const COUNTS = [
  'input_tokens',
  'output_tokens',
  'cached_tokens',
  'cache_write_tokens',
  'reasoning_tokens',
] as const;

const DIMENSIONS: Readonly<Record<UsageDimension, string>> = {
  userId: 'user_id',
  sessionId: 'session_id',
  employee: 'employee',
  llmService: 'llm_service',
  model: 'model',
  day: 'day',
};

/** What these events add to the daily sums: one row for each key. */
export function toUsageDayRows(events: readonly RowOf<typeof usageEvents>[]): RowOf<typeof usageDays>[] {
  const rows = new Map<string, RowOf<typeof usageDays>>();
  for (const event of events) {
    const day = Math.floor(Number(event.created_at) / DAY) * DAY;
    const { user_id, llm_service, model } = event;
    const group = { day, user_id, employee: event.employee ?? '', llm_service, model };
    const key = JSON.stringify(group);
    const before = rows.get(key);
    const counts = Object.fromEntries(COUNTS.map((count) => [count, add(before?.[count], event[count])]));
    rows.set(key, { ...group, model_calls: add(before?.model_calls, 1), ...counts } as RowOf<
      typeof usageDays
    >);
  }
  return [...rows.values()];
}

export async function sumUsage(
  db: Database,
  filter: UsageFilter,
  groupBy: readonly UsageDimension[],
): Promise<UsageSum[]> {
  const groups = [...new Set(groupBy)].map((dimension) => DIMENSIONS[dimension]);
  const sums = ['model_calls', ...COUNTS].map((count) => `sum(${count}) as ${count}`);
  const parts = sources(db, filter, groups);
  const rows = await db.select(
    `select ${[...groups, ...sums].join(', ')} from (${parts.map(({ text }) => text).join(' union all ')}) as parts
     ${groups.length > 0 ? `group by ${groups.join(', ')} order by ${groups.join(', ')}` : ''}`,
    parts.flatMap(({ values }) => values),
  );
  return rows.map((row) => ({
    ...Object.fromEntries(groupBy.map((name) => [name, toGroup(name, row[DIMENSIONS[name]])])),
    ...toCounts(row),
    modelCalls: Number(row.model_calls),
  }));
}

/** Whole days come from the daily sums, and the hours at either end from the events. */
function sources(db: Database, filter: UsageFilter, groups: readonly string[]): Fragment[] {
  const { userId, from, to } = filter;
  if (filter.sessionId !== undefined || groups.includes('session_id')) {
    return [fromEvents(db, groups, matchingEvents(filter))];
  }
  const between = (start: number, end: number) => {
    const range = matchingEvents({ ...filter, userId: undefined, from: start, to: end });
    // Hidden from the planner, which would read all of a busy user's events in place of a few hours of everyone's.
    const user = conditions({ "coalesce(user_id, '') = ?": userId });
    return fromEvents(db, groups, {
      text: `${range.text} and ${user.text}`,
      values: [...range.values, ...user.values],
    });
  };
  const firstDay = from === undefined ? undefined : Math.ceil(from / DAY) * DAY;
  const lastDay = to === undefined ? undefined : Math.floor(to / DAY) * DAY;
  if (firstDay !== undefined && lastDay !== undefined && firstDay > lastDay) return [between(from!, to!)];

  const days = conditions({
    'user_id = ?': userId,
    // An empty name is no employee's, and must not match the rows that have none.
    "employee = ? and employee <> ''": filter.employee,
    'llm_service = ?': filter.llmService,
    'model = ?': filter.model,
    'day >= ?': firstDay,
    'day < ?': lastDay,
  });
  const columns = [...groups, 'model_calls', ...COUNTS].join(', ');
  return [
    { text: `select ${columns} from ${db.table(usageDays)} where ${days.text}`, values: days.values },
    ...(from === firstDay ? [] : [between(from!, firstDay!)]),
    ...(to === lastDay ? [] : [between(lastDay!, to!)]),
  ];
}

/** The events that match, in the shape of the daily sums. */
function fromEvents(db: Database, groups: readonly string[], where: Fragment): Fragment {
  const derived: Record<string, string> = {
    day: `created_at - created_at % ${DAY}`,
    employee: `coalesce(employee, '')`,
  };
  const columns = [
    ...groups.map((group) => `${derived[group] ?? group} as ${group}`),
    '1 as model_calls',
    ...COUNTS,
  ];
  return {
    text: `select ${columns.join(', ')} from ${db.table(usageEvents)} where ${where.text}`,
    values: where.values,
  };
}

function toGroup(dimension: UsageDimension, value: unknown): string | null {
  if (dimension === 'day') return new Date(Number(value)).toISOString().slice(0, 10);
  return dimension === 'employee' ? readText(value) || null : readText(value);
}

function add(sum: Value | undefined, count: Value): Value {
  return count === null ? (sum ?? null) : Number(sum ?? 0) + Number(count);
}

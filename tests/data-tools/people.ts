import type { Filter, FilterValue } from '@deputykit/authz-bridge';
import fc from 'fast-check';

/** A row as the in-memory evaluation holds it: `salary` in cents and `seen` in milliseconds. */
export interface Person {
  id: number;
  owner: string;
  name: string;
  note: string | null;
  boss: number | null;
  salary: bigint | null;
  big: bigint | null;
  active: boolean | null;
  born: string | null;
  seen: number | null;
}

export type FieldName = keyof Person;

export const FIELDS: FieldName[] = [
  'id',
  'owner',
  'name',
  'note',
  'boss',
  'salary',
  'big',
  'active',
  'born',
  'seen',
];
export const ZONES = [
  'UTC',
  'America/New_York',
  'Europe/Berlin',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
  'America/Santiago',
];

const OWNERS = ['ann', 'Ann', 'ann ', 'änn', 'bob', '7', '07', '7 '];
const NOTES = [
  '',
  'a',
  'A',
  'a ',
  'é',
  'É',
  'e',
  '%',
  '_',
  'a%b',
  'a_b',
  "o'x",
  '"',
  '\\',
  '[a]',
  '*',
  '?',
  '.',
  'a\n',
  '😀',
  '中',
  '{"a":1}',
];
const DAYS = [
  '2024-03-09',
  '2024-03-10',
  '2024-03-11',
  '2024-03-31',
  '2024-04-01',
  '2024-04-07',
  '2024-09-08',
  '2024-10-27',
  '2024-11-03',
  '2024-12-30',
  '2025-01-01',
  '1969-12-31',
];

const maybe = <T>(values: fc.Arbitrary<T>): fc.Arbitrary<T | null> => fc.option(values, { freq: 4 });
const day = fc.constantFrom(...DAYS);

const VALUES = {
  id: fc.integer({ min: 1, max: 14 }),
  owner: fc.constantFrom(...OWNERS),
  name: fc.constantFrom('al', 'bo', 'cy', 'di'),
  note: fc.constantFrom(...NOTES),
  boss: fc.integer({ min: 1, max: 6 }),
  salary: fc.constantFrom(0n, 10n, 20n, 30n, -5n, 1999n, 100_000n, 999_999_999_999n),
  big: fc.constantFrom(0n, -1n, 2n ** 53n, 2n ** 53n + 1n, 2n ** 63n - 1n, -(2n ** 63n) + 1n),
  active: fc.boolean(),
  born: day,
  // On and just before quarter hours, around days on which the clocks change.
  seen: fc
    .tuple(day, fc.integer({ min: -56, max: 130 }), fc.constantFrom(0, -1))
    .map(([date, quarters, nudge]) => Date.parse(date) + quarters * 900_000 + nudge),
};

export const people: fc.Arbitrary<Person[]> = fc.uniqueArray(
  fc.record({
    ...VALUES,
    note: maybe(VALUES.note),
    boss: maybe(VALUES.boss),
    salary: maybe(VALUES.salary),
    big: maybe(VALUES.big),
    active: maybe(VALUES.active),
    born: maybe(VALUES.born),
    seen: maybe(VALUES.seen),
  }),
  { selector: ({ id }) => id, minLength: 6, maxLength: 14 },
);

export function decimalText(units: bigint, places: number): string {
  const digits = String(units < 0n ? -units : units).padStart(places + 1, '0');
  return `${units < 0n ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

function filterValue(field: FieldName, periods: boolean): fc.Arbitrary<FilterValue> {
  const period = fc.tuple(day, fc.constantFrom(10, 10, 7, 4)).map(([date, length]) => date.slice(0, length));
  const moment = VALUES.seen.map((time) => new Date(time).toISOString());
  if (field === 'salary') return VALUES.salary.map((cents) => decimalText(cents, 2));
  if (field === 'big') return VALUES.big.map(String);
  if (field === 'seen') return periods ? fc.oneof(period, moment) : moment;
  return field === 'born' && periods ? period : VALUES[field];
}

/** With `periods`, dates may be days, months and years, as the model's may. */
export function filters(fields: readonly FieldName[], periods = false): fc.Arbitrary<Filter> {
  const conditions = fields.map((field) => {
    const value = filterValue(field, periods);
    const ops = (...names: string[]): fc.Arbitrary<string> => fc.constantFrom(...names);
    const isText = ['owner', 'name', 'note'].includes(field);
    return fc
      .oneof(
        {
          weight: 4,
          arbitrary: fc.record({
            op: field === 'active' ? ops('eq', 'ne') : ops('eq', 'ne', 'gt', 'gte', 'lt', 'lte'),
            value,
          }),
        },
        {
          weight: 2,
          arbitrary: fc.record({ op: ops('in', 'notIn'), value: fc.array(value, { maxLength: 3 }) }),
        },
        { weight: 1, arbitrary: fc.record({ op: ops('isNull', 'notNull') }) },
        {
          weight: isText ? 3 : 0,
          arbitrary: fc.record({ op: ops('contains', 'startsWith', 'endsWith'), value }),
        },
      )
      .map((condition) => ({ field, ...condition }) as Filter);
  });
  const leaf = fc.oneof(...conditions);
  const over = (part: fc.Arbitrary<Filter>): fc.Arbitrary<Filter> =>
    fc.oneof(
      leaf,
      leaf,
      part.map((not) => ({ not })),
      fc.array(part, { maxLength: 2 }).map((and) => ({ and })),
      fc.array(part, { minLength: 1, maxLength: 3 }).map((or) => ({ or })),
    );
  return over(over(leaf));
}

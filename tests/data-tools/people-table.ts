import type { Allowance } from '@deputykit/authz-bridge';
import type { SqlDialect } from '@deputykit/authz-bridge/kysely';
import fc from 'fast-check';
import type { Kysely } from 'kysely';
import { createTable, INSTANT, storedTime, type AnyTables } from './harness.js';
import { decimalText, filters, type FieldName, type Person } from './people.js';

/** On SQLite `owner` ignores case, as every text column of MariaDB does. */
export function createPeople(db: Kysely<AnyTables>, dialect: SqlDialect): Promise<void> {
  return createTable(
    db,
    dialect,
    `people (id integer primary key, owner varchar(20) ${dialect === 'sqlite' ? 'collate nocase' : ''} not null,
      name varchar(20) not null, note text, boss integer, salary decimal(12, 2), big bigint, active boolean, born date,
      seen ${INSTANT[dialect]})`,
  );
}

export async function fillPeople(
  db: Kysely<AnyTables>,
  dialect: SqlDialect,
  people: readonly Person[],
): Promise<void> {
  // SQLite stores whatever it is given, so its rows get the three common spellings of a time in turn.
  const spellings = [
    (time: number) => storedTime(dialect, time),
    (time: number) =>
      storedTime(dialect, time)
        .replace('T', ' ')
        .replace(/(\.000)?Z/, ''),
    (time: number) => storedTime(dialect, time + 13 * 3_600_000).replace('Z', '+13:00'),
  ];
  const rows = people.map((person) => ({
    ...person,
    salary: person.salary === null ? null : decimalText(person.salary, 2),
    active: person.active === null ? null : Number(person.active),
    seen: person.seen === null ? null : spellings[dialect === 'sqlite' ? person.id % 3 : 0]!(person.seen),
  }));
  await db.deleteFrom('people').execute();
  await db.insertInto('people').values(rows).execute();
}

/** One to three grants, whose filters name `filterable` and whose field lists come from `fields`. */
export function allowances(filterable: FieldName[], fields: FieldName[]): fc.Arbitrary<Allowance[]> {
  const allowance = fc.record({
    rows: fc.option(filters(filterable), { nil: undefined, freq: 4 }),
    fields: fc.option(fc.subarray(fields, { minLength: 1 }), { nil: undefined, freq: 2 }),
  });
  return fc.array(allowance, { minLength: 1, maxLength: 3 });
}

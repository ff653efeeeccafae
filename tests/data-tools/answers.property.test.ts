import fc from 'fast-check';
import { assert, describe, expect, it } from 'vitest';
import { dialects, freshDatabase } from '../support/databases.js';
import {
  expectedGroups,
  expectedRows,
  fieldsOf,
  permits,
  reached,
  type Question,
  type World,
} from './evaluate.js';
import { bootTools, grant, type AnyTables } from './harness.js';
import { allowances, createPeople, fillPeople } from './people-table.js';
import { FIELDS, filters, people, ZONES, type FieldName } from './people.js';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 60);
const SEED = Number(process.env.PROPERTY_SEED ?? 20_250_330);

const pick = <const T>(...values: T[]): fc.Arbitrary<T> => fc.constantFrom(...values);
const optional = <T>(value: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
  fc.option(value, { nil: undefined, freq: 3 });
const direction = pick('asc', 'desc');
const someFields = fc.subarray(FIELDS, { minLength: 1 });
const filter = optional(filters(FIELDS, true));
const paging = { limit: optional(fc.integer({ min: 1, max: 8 })), offset: pick(0, 0, 0, 1, 3) };

// Rows sort in the column's collation, which the three databases agree on for `name` only.
const rowsQuestion = fc.record({
  filter,
  fields: someFields,
  sort: fc
    .uniqueArray(
      fc.record({ field: pick('name', 'boss', 'salary', 'big', 'active', 'born', 'seen'), direction }),
      { maxLength: 2, selector: ({ field }) => field },
    )
    .map((keys) => [...keys, { field: 'id' }]),
  relations: fc.uniqueArray(
    fc.record({
      name: pick('manager', 'reports'),
      fields: someFields,
      limit: pick(1, 2, 5),
      sort: fc.constant([{ field: 'id' }]),
    }),
    { maxLength: 2, selector: ({ name }) => name },
  ),
  ...paging,
});

const aggregate = fc.oneof(
  fc.record({ fn: pick('count'), field: optional(pick(...FIELDS)) }),
  fc.record({ fn: pick('sum', 'avg'), field: pick('salary', 'big', 'boss') }),
  fc.record({ fn: pick('min', 'max'), field: pick(...FIELDS.filter((field) => field !== 'active')) }),
);
const group = fc.oneof(
  fc.record({ field: pick(...FIELDS) }),
  fc.record({ field: pick('seen', 'seen', 'born'), by: pick('day', 'week', 'month') }),
);
const groupsQuestion = fc
  .record({
    filter,
    groupBy: fc.uniqueArray(group, { maxLength: 2, selector: ({ field }) => field }),
    aggregates: fc.array(aggregate, { minLength: 1, maxLength: 3 }),
    direction: optional(direction),
    ...paging,
  })
  .map(({ direction: order, aggregates, ...question }) => {
    // Averages, and SQLite's sums past 2^53, are ordered by a close approximation.
    const { fn, field } = aggregates[0]!;
    const sortable = order && fn !== 'avg' && !(fn === 'sum' && field === 'big');
    return {
      ...question,
      aggregates: aggregates.map((one, index) => ({ ...one, as: `a${index}` })),
      sort: sortable ? [{ field: 'a0', direction: order }] : [],
    };
  });

const questions = fc.array(
  fc.oneof(
    fc.tuple(pick('dataSourceQuery'), rowsQuestion),
    fc.tuple(pick('dataQuery'), groupsQuestion),
    fc.tuple(pick('dataSourceCounting'), fc.record({ filter })),
  ),
  { minLength: 8, maxLength: 8 },
);

// Asked of every draw, since a wrong offset shows only on the few rows near a midnight.
const perDay = { groupBy: [{ field: 'seen', by: 'day' }], aggregates: [{ fn: 'count', as: 'n' }] };

function namedFields(question: Question): string[] {
  const { fields = [], sort = [], relations = [], groupBy = [], aggregates = [] } = question;
  return [
    ...fields,
    ...fieldsOf(question.filter),
    ...[...(aggregates.length > 0 ? [] : sort), ...groupBy, ...aggregates].flatMap(
      ({ field }) => field ?? [],
    ),
    ...relations.flatMap((relation) => ['id', 'boss', ...relation.fields]),
  ];
}

function expected(tool: string, world: World, question: Question): object {
  if (tool === 'dataSourceCounting') return { count: reached(world, question).length };
  return tool === 'dataQuery' ? expectedGroups(world, question) : expectedRows(world, question);
}

function comparable(content: unknown): unknown {
  return JSON.parse(JSON.stringify(content), (key, value) => {
    if (key === 'notes' || key === 'nextOffset') return undefined;
    return typeof value === 'string' && /^\d{4}-.*T/.test(value) ? new Date(value).toISOString() : value;
  });
}

describe.each(dialects)('on %s', (dialect) => {
  it('answers random queries under random grants as a plain evaluation in memory does', async () => {
    const db = (await freshDatabase(dialect)).connect<AnyTables>();
    await createPeople(db, dialect);
    const relations = {
      manager: { collection: 'people', from: 'boss', to: 'id' },
      reports: { collection: 'people', from: 'id', to: 'boss', many: true },
    };
    const tools = await bootTools({
      dataSources: { app: { db, dialect, collections: { people: { relations } } } },
    });
    const seen = { answered: 0, refused: 0 };

    const worlds = fc.record({ people, allowances: allowances(FIELDS, FIELDS), zone: pick(...ZONES) });
    await fc.assert(
      fc.asyncProperty(worlds, questions, async (world, asked) => {
        await fillPeople(db, dialect, world.people);
        tools.grants.splice(0, Infinity, ...world.allowances.map((allowance) => grant('people', allowance)));
        for (const [tool, question] of [...asked, ['dataQuery', perDay]] as [string, Question][]) {
          const result = await tools.call(tool, { collection: 'people', ...question }, world.zone);
          const named = namedFields(question) as FieldName[];
          seen[result.status === 'error' ? 'refused' : 'answered']++;
          if (result.status === 'success') {
            assert.deepStrictEqual(comparable(result.content), expected(tool, world, question));
          } else {
            // A refusal is right only when some named field, or the whole collection, is readable on no row.
            const readable = (fields: string[]) =>
              world.people.some((one) => permits(world.allowances, one, fields));
            assert.match(result.content as string, /^Unknown (field|collection|relation)/);
            assert.isFalse(readable([]) && named.every((field) => readable([field])));
          }
        }
      }),
      { seed: SEED, numRuns: RUNS, endOnFailure: true },
    );
    expect(tools.errorsLogged).toEqual([]);
    expect(seen.answered).toBeGreaterThan(2 * seen.refused);
  });
});

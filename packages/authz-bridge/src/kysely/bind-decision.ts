import {
  isOperationNodeSource,
  type DeleteQueryBuilder,
  type DeleteResult,
  type InsertObject,
  type InsertQueryBuilder,
  type InsertResult,
  type Kysely,
  type OperationNode,
  type Selectable,
  type SelectQueryBuilder,
  type Transaction,
  type UpdateObject,
  type UpdateQueryBuilder,
  type UpdateResult,
} from 'kysely';
import { permittedRows, type Decision } from '../decision.js';
import { ALL_ROWS, allOf, isNoRows, rewriteFilter, type Filter } from '../filter/filter.js';
import { assumeValues, matchesFilter } from '../filter/matches-filter.js';
import { ForbiddenError } from '../forbidden-error.js';
import type { SqlDialect } from './comparisons.js';
import { compileFilter } from './compile-filter.js';
import { confineTo, insertOnly } from './write-guard.js';

/**
 * One table under one decision. Each method returns a Kysely builder to go on with,
 * or throws a `ForbiddenError` when the decision permits it on no row at all.
 */
export interface BoundTable<DB, Table extends keyof DB & string> {
  /** The rows on which all of `fields` are permitted. A later `where` or `orderBy` can reach these fields only. */
  select<Field extends keyof DB[Table] & string>(
    fields: readonly Field[],
  ): SelectQueryBuilder<
    Omit<DB, Table> & Record<Table, Pick<DB[Table], Field>>,
    Table,
    Selectable<Pick<DB[Table], Field>>
  >;
  /** Changes only rows that are permitted both before and after the change. */
  update(values: UpdateObject<DB, Table>): UpdateQueryBuilder<DB, Table, Table, UpdateResult>;
  delete(): DeleteQueryBuilder<DB, Table, DeleteResult>;
  /** Every row must match the filter, and so must give each field that the filter names. */
  insert(
    rows: InsertObject<DB, Table> | readonly InsertObject<DB, Table>[],
  ): InsertQueryBuilder<DB, Table, InsertResult>;
}

type Row = Record<string, unknown>;

/** Binds a decision to a table. `db` may be a transaction, and its plugins apply. */
export function bindDecision<DB, Table extends keyof DB & string>(
  db: Kysely<DB> | Transaction<DB>,
  table: Table,
  decision: Decision,
  options: { readonly dialect: SqlDialect },
): BoundTable<DB, Table> {
  return bind(db as unknown as Kysely<Record<string, Row>>, table, decision, options.dialect) as BoundTable<
    DB,
    Table
  >;
}

function bind(
  db: Kysely<Record<string, Row>>,
  table: string,
  decision: Decision,
  dialect: SqlDialect,
): unknown {
  function rowsFor(verb: string, fields: readonly string[]): Filter {
    const rows = permittedRows(decision, fields);
    if (!isNoRows(rows)) return rows;
    const field =
      decision.effect !== 'deny' && fields.find((name) => isNoRows(permittedRows(decision, [name])));
    throw new ForbiddenError(
      `You may not ${verb} ${field ? `the field "${field}" of ` : ''}these records.`,
      decision,
    );
  }

  const matching = (rows: Filter) => db.selectFrom(table).where(compileFilter(rows, { dialect, table }));

  /** Taken from a query on `db`, so that the host's plugins have already renamed its columns. */
  const conditionFor = (rows: Filter): OperationNode => matching(rows).toOperationNode().where!.where;

  return {
    select(fields: readonly string[]) {
      const visible = matching(rowsFor('read', fields)).select(fields);
      return db.selectFrom(visible.as(table.split('.').at(-1)!)).selectAll();
    },
    update(values: Row) {
      const fields = givenFields(values);
      const before = rowsFor('change', fields);
      const after = assumeValues(before, plainValues(values, before));
      if (isNoRows(after)) throw new ForbiddenError('You may not give a record these values.', decision);
      const guard = confineTo(conditionFor(allOf([before, after])), fields.length);
      return db.updateTable(table).set(values).withPlugin(guard);
    },
    delete: () => db.deleteFrom(table).withPlugin(confineTo(conditionFor(rowsFor('delete', [])))),
    insert(rows: Row | readonly Row[]) {
      for (const row of [rows].flat()) {
        const permitted = rowsFor('create', givenFields(row));
        if (!matchesFilter(permitted, plainValues(row, permitted))) {
          throw new ForbiddenError('You may not create a record with these values.', decision);
        }
      }
      const query = db.insertInto(table).values(rows);
      return query.withPlugin(insertOnly(query.toOperationNode().values));
    },
  };
}

/** Kysely leaves out a field whose value is `undefined`. */
function givenFields(values: Row): string[] {
  if (typeof values !== 'object') throw new TypeError('Give the values as an object.');
  return Object.keys(values).filter((field) => values[field] !== undefined);
}

/** Returns `values`, having made sure that the filter can be judged on them before the database has run. */
function plainValues(values: Row, filter: Filter): Row {
  rewriteFilter(filter, ({ field }) => {
    const value = values[field];
    if (typeof value === 'function' || isOperationNodeSource(value)) {
      throw new TypeError(
        `"${field}" is part of the row filter, so it needs a plain value, not an SQL expression.`,
      );
    }
    const respelt = Object.keys(values).find((key) => key !== field && spelling(key) === spelling(field));
    if (respelt)
      throw new TypeError(`The row filter calls the field "${respelt}" "${field}". Use one spelling.`);
    return ALL_ROWS;
  });
  return values;
}

/** `teamId`, `team_id`, `TEAMID` and `orders.teamId` can all reach one column, and must not slip past a filter on it. */
function spelling(field: string): string {
  return field
    .slice(field.lastIndexOf('.') + 1)
    .replaceAll('_', '')
    .toLowerCase();
}

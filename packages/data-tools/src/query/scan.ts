import { allOf, isAllRows, parseFilter, type Filter } from '@deputykit/authz-bridge';
import { compileFilter, type Predicate } from '@deputykit/authz-bridge/kysely';
import { sql, type Compilable, type SelectQueryBuilder } from 'kysely';
import type { Database, Field } from '../catalogue/catalogue.js';
import {
  findField,
  type UserCatalogue,
  type VisibleCollection,
  type VisibleField,
} from '../catalogue/user-catalogue.js';
import type { Dialect, Direction } from '../dialects/dialect.js';
import { QueryError } from '../query-error.js';
import { typeModelFilter } from './type-filter.js';

export type Query = SelectQueryBuilder<Record<string, Record<string, unknown>>, string, object>;

/** One row's selections, in their order. */
export type Cells = readonly (string | null)[];

/**
 * One query's reach into a collection, and the only way to its table. A field that decides anything (a filter, sort, group,
 * sum or join) goes through `use`, which narrows the rows to those on which the user may read it.
 */
export class Scan {
  readonly dialect: Dialect;
  readonly db: Database;
  private readonly used = new Set<VisibleField>();
  private readonly filters: Filter[] = [];

  constructor(
    readonly catalogue: UserCatalogue,
    readonly visible: VisibleCollection,
  ) {
    ({ dialect: this.dialect, db: this.db } = visible.collection.source);
  }

  use(name: string): VisibleField {
    const field = findField(this.visible, name);
    this.used.add(field);
    return field;
  }

  /** Whether the field is readable on every row that this scan reaches. */
  covers(field: VisibleField): boolean {
    return isAllRows(field.rows) || this.used.has(field);
  }

  /** Adds the model's filter. `{}` is how many models say "none". */
  filterBy(input: object | undefined): this {
    if (!input || Object.keys(input).length === 0) return this;
    const { maxFilterDepth: maxDepth, maxFilterValues } = this.catalogue.limits;
    let count = 0;
    const resolveValue = (value: unknown): unknown => {
      count += Array.isArray(value) ? Math.max(value.length, 1) : 1;
      if (count > maxFilterValues)
        throw new QueryError(`The filter has more than ${maxFilterValues} values (maxFilterValues).`);
      return value;
    };
    const filter = parseFilter(input, { maxDepth, resolveValue });
    return this.narrow(typeModelFilter(filter, (name) => this.use(name), this.catalogue.timezone));
  }

  /** Adds a filter whose values are already typed. */
  narrow(filter: Filter): this {
    this.filters.push(filter);
    return this;
  }

  rows(): Filter {
    return allOf([this.visible.rows, ...[...this.used].map((field) => field.rows), ...this.filters]);
  }

  /** Call it after the last `use`. */
  from(): Query {
    const query = this.db.selectFrom(this.visible.collection.table);
    const rows = this.rows();
    return isAllRows(rows) ? query : query.where(this.compile(rows));
  }

  compile(filter: Filter): Predicate {
    const { dialect } = this;
    return compileFilter(filter, {
      dialect: dialect.name,
      column: (name) => {
        const field = this.visible.collection.fields.get(name)!;
        const ref = sql.raw(dialect.value(field));
        return field.type === 'text'
          ? { ref }
          : { ref, bind: (value) => dialect.bind(value, field), order: dialect.order?.(field) };
      },
    });
  }

  /** NULL sorts last in both directions. A column that cannot hold it is left plain, so that its index serves. */
  orderBy(field: Field, direction: Direction): string {
    const value = this.dialect.value(field);
    return field.nullable ? this.dialect.nullsLast(value, direction) : `${value} ${direction}`;
  }

  /** The host's plugins shape the query, as a tenant filter must. They do not get to reshape the text that comes back. */
  async run(query: Compilable<object>): Promise<Cells[]> {
    const { signal, limits } = this.catalogue;
    signal.throwIfAborted();
    try {
      const rows = await this.dialect.run(this.db.withoutPlugins(), query.compile(), limits.timeoutMs);
      return rows.map((row) =>
        Object.values(row).map((cell: unknown) => (cell === null ? null : String(cell))),
      );
    } catch (cause) {
      if (!this.dialect.isTimeout(cause as object)) throw cause;
      throw new QueryError(
        `The query passed the time limit of ${limits.timeoutMs} ms (timeoutMs). Narrow the filter.`,
        { cause },
      );
    }
  }

  /** Keeps the model from taking a partial answer for the whole. It follows from the grants alone, not from the data. */
  notes(): string[] {
    const partial = [...this.used].filter((field) => !isAllRows(field.rows)).map((field) => field.name);
    return partial.length > 0 ? [`Covers only the rows on which you may read ${partial.join(', ')}.`] : [];
  }
}

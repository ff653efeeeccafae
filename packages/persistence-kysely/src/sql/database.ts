import { CompiledQuery, sql, type Kysely, type QueryResult, type TableNode } from 'kysely';
import type { Table } from '../schema/table.js';
import { batches, placeholders } from './conditions.js';
import { dialectOf, dialects, type Dialect, type DialectName } from './dialects.js';
import { retryOnContention } from './retry-on-contention.js';
import { escapeText, type Row, type Value } from './values.js';

/** With long texts split into chunks, this many rows stay well under MariaDB's default packet size. */
const ROWS_PER_INSERT = 8;

/** What an insert does about a row that has the same key. `add` sums each other column, where null is unknown. */
export type OnConflict = 'fail' | 'keep' | 'replace' | 'add';

/** What all statements on one set of tables share. */
interface Layout {
  readonly dialect: Dialect;
  readonly prefix: string;
  readonly schema: string | undefined;
  readonly cache: Map<string, string>;
}

/**
 * Runs SQL text on the host's connections. Of the host's plugins only the schema is taken over, so none of
 * them renames a column or parses a result. Text, unlike a query builder, costs next to nothing per statement.
 */
export class Database {
  readonly dialect: Dialect;
  readonly #kysely: Kysely<unknown>;
  readonly #layout: Layout;

  private constructor(kysely: Kysely<unknown>, layout: Layout) {
    this.dialect = layout.dialect;
    this.#kysely = kysely;
    this.#layout = layout;
  }

  static on<DB>(host: Kysely<DB>, prefix: string, expected?: DialectName): Database {
    const name = dialectOf(host);
    if (!name) throw new TypeError('Only SQLite, PostgreSQL, MySQL and MariaDB are supported.');
    if (expected !== undefined && expected !== name) {
      throw new TypeError(`The dialect is given as "${expected}", but the Kysely instance is for "${name}".`);
    }
    const probe = (host as Kysely<Record<string, object>>).selectFrom(`${prefix}meta`).toOperationNode();
    const schema = (probe.from!.froms[0] as TableNode).table.schema?.name;
    const layout = { dialect: dialects[name], prefix, schema, cache: new Map() };
    return new Database(host.withoutPlugins() as Kysely<unknown>, layout);
  }

  /** The same tables, inside a transaction that the caller opened. */
  within<DB>(transaction: Kysely<DB>): Database {
    return new Database(transaction.withoutPlugins() as Kysely<unknown>, this.#layout);
  }

  /** `work` may run more than once. Its first statement should write, or SQLite may have to start it over. */
  transaction<T>(work: (transaction: Database) => Promise<T>): Promise<T> {
    return retryOnContention(() =>
      this.#kysely.transaction().execute((transaction) => work(new Database(transaction, this.#layout))),
    );
  }

  /** The table's name as SQL: prefixed, quoted and in the host's schema. */
  table({ name }: Table): string {
    const { schema, prefix } = this.#layout;
    return this.#cached(name, () => this.#quote(...(schema ? [schema] : []), prefix + name));
  }

  index(table: Table, name: string): string {
    return this.#quote(`${this.#layout.prefix}${table.name}_${name}`);
  }

  async select(text: string, values: readonly Value[] = []): Promise<Row[]> {
    return (await this.#execute(text, values)).rows;
  }

  /** Returns the number of rows that matched. */
  async run(text: string, values: readonly Value[] = []): Promise<number> {
    return Number((await this.#execute(text, values)).numAffectedRows ?? 0);
  }

  /** Returns the number of rows inserted, for `fail` and `keep`. */
  async insert<Column extends string>(
    table: Table<Column>,
    rows: readonly Readonly<Record<NoInfer<Column>, Value>>[],
    onConflict: OnConflict = 'fail',
  ): Promise<number> {
    const columns = Object.keys(table.columns) as Column[];
    let inserted = 0;
    for (const batch of batches(rows, ROWS_PER_INSERT)) {
      const text = this.#cached(`${table.name} ${onConflict} ${batch.length}`, () => {
        const tuples = batch.map(() => `(${placeholders(columns.length)})`);
        return this.insertText(table, `values ${tuples.join(', ')}`, onConflict);
      });
      const values: Value[] = [];
      for (const row of batch) for (const column of columns) values.push(row[column]);
      inserted += await this.run(text, values);
    }
    return inserted;
  }

  /** `source` gives the rows, with the table's columns in their declared order. */
  insertText(table: Table, source: string, onConflict: OnConflict): string {
    const { keep, onDuplicate, incoming } = this.dialect;
    const columns = Object.keys(table.columns);
    const insert = `insert into ${this.table(table)} (${columns.join(', ')}) ${source}`;
    if (onConflict === 'fail') return insert;
    if (onConflict === 'keep') return keep(insert);
    const assignments = columns
      .filter((column) => !table.key.includes(column))
      .map((column) => {
        const [stored, given] = [`${this.table(table)}.${column}`, incoming(column)];
        return `${column} = ${onConflict === 'add' ? `coalesce(${stored} + ${given}, ${stored}, ${given})` : given}`;
      });
    return `${insert} ${onDuplicate(table.key)} ${assignments.join(', ')}`;
  }

  #execute(text: string, values: readonly Value[]): Promise<QueryResult<Row>> {
    const parameters = values.map((value) => (typeof value === 'string' ? escapeText(value) : value));
    const query = CompiledQuery.raw(this.dialect.placeholders(text), parameters);
    const execute = () => this.#kysely.executeQuery<Row>(query);
    return this.#kysely.isTransaction ? execute() : retryOnContention(execute);
  }

  #quote(...parts: string[]): string {
    return sql.id(...parts).compile(this.#kysely).sql;
  }

  #cached(key: string, make: () => string): string {
    let text = this.#layout.cache.get(key);
    if (text === undefined) this.#layout.cache.set(key, (text = make()));
    return text;
  }
}

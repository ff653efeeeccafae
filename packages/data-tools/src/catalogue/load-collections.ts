import { RegistrationError } from '@deputykit/tool-sdk';
import { sql, TableNode } from 'kysely';
import type { Dialect } from '../dialects/dialect.js';
import { mysql } from '../dialects/mysql.js';
import { postgres } from '../dialects/postgres.js';
import { sqlite } from '../dialects/sqlite.js';
import {
  collectionsOf,
  type CollectionOptions,
  type DataSourceOptions,
  type FieldOptions,
  type FieldType,
} from '../options.js';
import { offsetAt } from '../values/time-zone.js';
import type { Collection, Column, Database, DataSource, Field } from './catalogue.js';

const DIALECTS: Record<DataSourceOptions['dialect'], Dialect> = { sqlite, postgres, mysql };

/** Reads the listed tables' columns, and refuses options that do not fit them. */
export async function loadCollections(name: string, options: DataSourceOptions): Promise<Collection[]> {
  const { title, description, storedTimezone = 'UTC' } = options;
  const source = { name, title, description, db: options.db as Database, dialect: DIALECTS[options.dialect] };
  const collections: Collection[] = [];
  for (const [collection, extras] of Object.entries(collectionsOf(options.collections))) {
    try {
      offsetAt(0, storedTimezone);
      collections.push(await loadCollection(source, collection, extras, storedTimezone));
    } catch (cause) {
      throw refusal(source, collection, cause);
    }
  }
  for (const collection of collections) checkRelations(collection, collections);
  return collections;
}

async function loadCollection(
  source: DataSource,
  name: string,
  options: CollectionOptions,
  zone: string,
): Promise<Collection> {
  const { db, dialect } = source;
  const { title, description, table = name, fields: extras = {}, relations = {} } = options;
  const stored = storedTable(db, table);
  const columns = await dialect.readColumns(db.withoutPlugins(), stored);
  if (columns.length === 0) throw new Error(`there is no table or view "${stored.name}".`);

  const names = await namesAfterPlugins(source, columns);
  const unknown = Object.keys(extras).find((field) => !names.includes(field));
  if (unknown !== undefined)
    throw new Error(`it has no field "${unknown}". Its fields: ${names.join(', ')}.`);

  const fields = new Map<string, Field>();
  for (const [index, column] of columns.entries()) {
    const extra = extras[names[index]!] ?? {};
    const type = typeOf(column, extra, dialect);
    if (!type) continue;
    const field: Field = {
      ...column,
      ...extra,
      name: names[index]!,
      type,
      column: `${dialect.quote(stored.name)}.${dialect.quote(column.name)}`,
      hidden: extra.hidden ?? false,
      zone: column.nativeType === dialect.zonelessType ? zone : 'UTC',
    };
    await dialect.checkStorage?.(db, table, field);
    fields.set(field.name, field);
  }
  const primaryKey = names.filter((_, index) => columns[index]!.primaryKey);
  return {
    name,
    title,
    description,
    source,
    table,
    fields,
    primaryKey,
    relations: new Map(Object.entries(relations)),
  };
}

/** The schema and name that reach the database once the host's plugins have had their say. */
function storedTable(db: Database, table: string): { schema?: string; name: string } {
  const from = db.selectFrom(table).toOperationNode().from?.froms[0];
  if (!from || !TableNode.is(from))
    throw new Error(`"${table}" must be the name of a table or view, with no alias.`);
  return { schema: from.table.schema?.name, name: from.table.identifier.name };
}

/** Sends one row through the host's plugins to learn what they call each column. */
async function namesAfterPlugins({ db, dialect }: DataSource, columns: readonly Column[]): Promise<string[]> {
  const selections = columns.map(({ name }, index) => `${index} as ${dialect.quote(name)}`);
  const { rows } = await sql.raw<object>(`select ${selections.join(', ')}`).execute(db);
  const names = new Map(Object.entries(rows[0]!).map(([name, index]) => [Number(index), name]));
  return columns.map(({ name }, index) => names.get(index) ?? name);
}

function typeOf(
  column: Column,
  { type: asked, storedAs }: FieldOptions,
  dialect: Dialect,
): FieldType | undefined {
  const type = asked ?? (storedAs ? 'datetime' : column.type);
  if (storedAs && type !== 'datetime')
    throw new Error(`"${column.name}" has storedAs, which is for a datetime.`);
  const unchanged = type === column.type && !storedAs;
  const inInteger = column.type === 'integer' && (type === 'boolean' || storedAs?.startsWith('unix'));
  // MySQL's `boolean` is only a name for `tinyint(1)`, which may as well hold a small number.
  const smallNumber = column.nativeType === 'tinyint' && type === 'integer';
  if (unchanged || inInteger || smallNumber || dialect.name === 'sqlite') return type;
  throw new Error(
    `the ${column.nativeType} column "${column.name}" cannot be read as ${storedAs ?? type}. List a view that casts it.`,
  );
}

function checkRelations(collection: Collection, listed: readonly Collection[]): void {
  const isKey = (field?: Field): boolean =>
    !!field && !field.hidden && ['integer', 'text', 'uuid'].includes(field.type);
  for (const [name, { collection: target, from, to }] of collection.relations) {
    const other = listed.find((candidate) => candidate.name === target);
    const problem =
      (collection.fields.has(name) && 'has the name of a field') ||
      (!other && `leads to "${target}", which is not listed`) ||
      (!isKey(collection.fields.get(from)) &&
        `needs an integer, text or uuid field "${from}" that is not hidden`) ||
      (!isKey(other!.fields.get(to)) &&
        `needs an integer, text or uuid field "${to}" in "${target}" that is not hidden`);
    if (problem)
      throw refusal(collection.source, collection.name, new Error(`the relation "${name}" ${problem}.`));
  }
}

function refusal(source: DataSource, collection: string, cause: unknown): RegistrationError {
  const reason = (cause as Error).message;
  return new RegistrationError(`Cannot list the collection "${source.name}.${collection}": ${reason}`, {
    cause,
  });
}

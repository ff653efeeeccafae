import type { SqlDialect } from '@deputykit/authz-bridge/kysely';
import type { Kysely } from 'kysely';
import { z } from 'zod';

const FIELD_TYPES = ['text', 'integer', 'decimal', 'float', 'boolean', 'date', 'datetime', 'uuid'] as const;
const STORAGE_FORMATS = ['iso', 'sql', 'unixSeconds', 'unixMilliseconds'] as const;

export type FieldType = (typeof FIELD_TYPES)[number];

/** `iso`: always as `toISOString()` writes it. `sql`: always as SQLite's `current_timestamp` does. */
export type StorageFormat = (typeof STORAGE_FORMATS)[number];

interface Described {
  readonly title?: string;
  readonly description?: string;
}

export interface FieldOptions extends Described {
  /** Keeps the field from the model, whatever the grants say. A grant's row filter can still use it. */
  readonly hidden?: boolean;
  /** Where the column's type does not tell: any column on SQLite, a boolean in an integer column, or the reverse on MySQL. */
  readonly type?: FieldType;
  /** Makes the field a `datetime` that is stored in this format. */
  readonly storedAs?: StorageFormat;
}

export interface RelationOptions extends Described {
  /** Another listed collection of the same data source. */
  readonly collection: string;
  /** The field of this collection. */
  readonly from: string;
  /** The field of the other collection that equals it. */
  readonly to: string;
  /** Several rows may match. Default: at most one does. */
  readonly many?: boolean;
}

export interface CollectionOptions extends Described {
  /** The table or view, as `selectFrom` takes it. Default: the collection's name. */
  readonly table?: string;
  /** Extras for some fields. The fields themselves come from the database. */
  readonly fields?: Readonly<Record<string, FieldOptions>>;
  readonly relations?: Readonly<Record<string, RelationOptions>>;
}

export interface DataSourceOptions extends Described {
  /** The host's Kysely instance, of any database type. Its plugins apply, and it is never closed. */
  readonly db: Pick<Kysely<unknown>, 'introspection' | 'isTransaction' | 'destroy'>;
  readonly dialect: SqlDialect;
  /** The zone of PostgreSQL `timestamp` and MySQL `datetime` values, which carry none. Default: `UTC`. */
  readonly storedTimezone?: string;
  /** Nothing is exposed unless it is listed here. */
  readonly collections: readonly string[] | Readonly<Record<string, CollectionOptions>>;
}

export interface DataLimits {
  /** Rows in an answer when the model gives no `limit`. Default: 50. */
  readonly defaultRows: number;
  /** Default: 200. */
  readonly maxRows: number;
  /** Rows that one relation may add to an answer. Default: 1,000. */
  readonly maxRelatedRows: number;
  /** Default: 64. */
  readonly maxFilterDepth: number;
  /** Conditions and list items in one filter. Default: 1,000. */
  readonly maxFilterValues: number;
  /** For each query, on PostgreSQL and MySQL. SQLite offers no limit. Default: 10,000. */
  readonly timeoutMs: number;
}

export interface DataToolsOptions {
  readonly dataSources: Readonly<Record<string, DataSourceOptions>>;
  readonly limits?: Partial<DataLimits>;
}

/** Refuses unknown keys, since a misspelt `hidden` would expose a field. Returns the limits with their defaults. */
export function checkOptions(options: DataToolsOptions): DataLimits {
  const described = { title: z.string().optional(), description: z.string().optional() };
  const field = z.strictObject({
    ...described,
    hidden: z.boolean().optional(),
    type: z.enum(FIELD_TYPES).optional(),
    storedAs: z.enum(STORAGE_FORMATS).optional(),
  });
  const relation = z.strictObject({
    ...described,
    collection: z.string(),
    from: z.string(),
    to: z.string(),
    many: z.boolean().optional(),
  });
  const collection = z.strictObject({
    ...described,
    table: z.string().optional(),
    fields: z.record(z.string(), field).optional(),
    relations: z.record(z.string(), relation).optional(),
  });
  const source = z.strictObject({
    ...described,
    db: z.custom(
      (db) => typeof (db as Kysely<unknown>)?.selectFrom === 'function',
      'Expected a Kysely instance',
    ),
    dialect: z.enum(['sqlite', 'postgres', 'mysql']),
    storedTimezone: z.string().optional(),
    collections: z.preprocess((value) => collectionsOf(value as string[]), z.record(z.string(), collection)),
  });
  const limit = z.int().positive();
  const limits = z.strictObject({
    defaultRows: limit.default(50),
    maxRows: limit.default(200),
    maxRelatedRows: limit.default(1000),
    maxFilterDepth: limit.default(64),
    maxFilterValues: limit.default(1000),
    timeoutMs: limit.default(10_000),
  });
  // With a dot, "a.b" + "c" and "a" + "b.c" would be one resource.
  const dataSources = z
    .record(z.string(), source)
    .refine(
      (sources) => Object.keys(sources).every((name) => !name.includes('.')),
      'A name cannot hold a dot',
    );
  const { data, error } = z.strictObject({ dataSources, limits: limits.prefault({}) }).safeParse(options);
  if (error) throw new TypeError(`The options of dataTools() are invalid:\n${z.prettifyError(error)}`);
  return { ...data.limits, defaultRows: Math.min(data.limits.defaultRows, data.limits.maxRows) };
}

export function collectionsOf(
  listed: DataSourceOptions['collections'],
): Readonly<Record<string, CollectionOptions>> {
  return Array.isArray(listed)
    ? Object.fromEntries(listed.map((name) => [name, {}]))
    : (listed as Record<string, CollectionOptions>);
}

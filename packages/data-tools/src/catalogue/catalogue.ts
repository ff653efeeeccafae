import { createServiceToken, type ServiceToken } from '@deputykit/tool-sdk';
import type { Kysely } from 'kysely';
import type { DataLimits, FieldType, RelationOptions, StorageFormat } from '../options.js';
import type { Dialect } from '../dialects/dialect.js';

export type Database = Kysely<Record<string, Record<string, unknown>>>;

interface Entry {
  readonly name: string;
  readonly title?: string;
  readonly description?: string;
}

/** A column as the database describes it. */
export interface Column {
  readonly name: string;
  /** Lower case. */
  readonly nativeType: string;
  /** Undefined for binary data, which is never offered. */
  readonly type: FieldType | undefined;
  readonly nullable: boolean;
  readonly primaryKey: boolean;
  readonly precision?: number;
  readonly scale?: number;
  readonly description?: string;
}

/** A column under the name by which the host's Kysely plugins, the grants and the model know it. */
export interface Field extends Entry, Column {
  readonly type: FieldType;
  /** Quoted and qualified SQL. */
  readonly column: string;
  readonly hidden: boolean;
  readonly storedAs?: StorageFormat;
  /** The zone in which a `datetime` is read and written as wall-clock text. */
  readonly zone: string;
}

export interface DataSource extends Entry {
  readonly db: Database;
  readonly dialect: Dialect;
}

export interface Collection extends Entry {
  readonly source: DataSource;
  readonly table: string;
  readonly fields: ReadonlyMap<string, Field>;
  /** Empty for a view, or a table with none. */
  readonly primaryKey: readonly string[];
  readonly relations: ReadonlyMap<string, RelationOptions>;
}

/** All that the host has listed, before any permission is applied. */
export interface Catalogue {
  readonly collections: readonly Collection[];
  readonly limits: DataLimits;
}

export const catalogueToken: ServiceToken<Catalogue> = createServiceToken('@deputykit/data-catalogue');

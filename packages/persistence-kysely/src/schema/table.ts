import type { Value } from '../sql/values.js';

type ColumnType = 'name' | 'text' | 'integer' | 'bigint';

export interface Index<Column extends string = string> {
  readonly columns: readonly Column[];
  /** Leaves other rows out of the index, where the database can. */
  readonly where?: string;
}

export interface Table<Column extends string = string> {
  readonly name: string;
  /** A `?` allows null. */
  readonly columns: Readonly<Record<Column, ColumnType | `${ColumnType}?`>>;
  readonly key: readonly NoInfer<Column>[];
  readonly indexes?: Readonly<Record<string, Index<NoInfer<Column>>>>;
}

export function defineTable<Column extends string>(table: Table<Column>): Table<Column> {
  return table;
}

export type RowOf<T extends Table> = Readonly<Record<keyof T['columns'], Value>>;

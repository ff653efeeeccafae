import type { Database } from '../sql/database.js';
import type { Table } from './table.js';

/** Runs `change` while no other process changes the schema. On MySQL each statement of it commits alone. */
export function changeSchema(db: Database, change: (transaction: Database) => Promise<void>): Promise<void> {
  const { lock, unlock } = db.dialect.migration;
  return db.transaction(async (transaction) => {
    if (lock) await transaction.run(lock);
    try {
      await change(transaction);
    } finally {
      if (unlock) await transaction.run(unlock);
    }
  });
}

/** Does nothing if the table exists, so a migration that was cut short can run again. */
export async function createTable(db: Database, table: Table): Promise<void> {
  const { dialect } = db;
  const types: Record<string, string> = { name: dialect.name, text: dialect.text };
  const parts = Object.entries(table.columns).map(([column, declared]) => {
    const type = declared.replace('?', '');
    return `${column} ${types[type] ?? type}${type === declared ? ' not null' : ''}`;
  });
  parts.push(`primary key (${table.key.join(', ')})`);

  const afterwards: string[] = [];
  for (const [name, { columns, where }] of Object.entries(table.indexes ?? {})) {
    const [index, list] = [db.index(table, name), `(${columns.join(', ')})`];
    const filter = where ? ` where ${where}` : '';
    if (dialect.inlineIndexes) parts.push(`index ${index} ${list}`);
    else afterwards.push(`create index if not exists ${index} on ${db.table(table)} ${list}${filter}`);
  }

  const narrow = !Object.values(table.columns).some((type) => type.startsWith('text'));
  await db.run(
    `create table if not exists ${db.table(table)} (${parts.join(', ')}) ${dialect.tableOptions(narrow)}`,
  );
  for (const statement of afterwards) await db.run(statement);
}

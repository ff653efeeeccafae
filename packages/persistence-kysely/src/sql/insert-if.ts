import type { RowOf, Table } from '../schema/table.js';
import type { Fragment } from './conditions.js';
import type { Database, OnConflict } from './database.js';
import { escapeText } from './values.js';

export type Insertion = readonly [table: Table, rows: readonly RowOf<Table>[], onConflict: OnConflict];

/** Runs `update` and, only if it matched a row, the insertions: all in one transaction. Returns whether it matched. */
export async function insertIf(db: Database, update: Fragment, all: readonly Insertion[]): Promise<boolean> {
  const insertions = all.filter(([, rows]) => rows.length > 0);
  if (insertions.length === 0) return (await db.run(update.text, update.values)) > 0;
  if (db.dialect.writableWith) return inOneStatement(db, update, insertions);
  return db.transaction(async (transaction) => {
    if (!(await transaction.run(update.text, update.values))) return false;
    for (const insertion of insertions) await transaction.insert(...insertion);
    return true;
  });
}

/** One round trip in place of up to nine, and no lock is held while the server waits for this process. */
async function inOneStatement(db: Database, update: Fragment, insertions: Insertion[]): Promise<boolean> {
  const clauses = insertions.map(([table, , onConflict], index) => {
    const source = `select ${Object.keys(table.columns).join(', ')}
      from json_populate_recordset(null::${db.table(table)}, ?) where exists (select from matched)`;
    return `insert${index} as (${db.insertText(table, source, onConflict)})`;
  });
  const rowsAsJson = insertions.map(([, rows]) =>
    JSON.stringify(rows, (_, value) => (typeof value === 'string' ? escapeText(value) : value)),
  );
  const matched = await db.select(
    `with matched as (${update.text} returning 1), ${clauses.join(', ')} select 1 from matched`,
    // The mark that `escapeText` left is spelled out, or it would be escaped a second time.
    [...update.values, ...rowsAsJson.map((json) => json.replaceAll('\uFFFD', String.raw`\uFFFD`))],
  );
  return matched.length > 0;
}

import { readFormat } from '../schema/migrate.js';
import { meta } from '../schema/tables.js';
import type { Database } from '../sql/database.js';

export function nextNodeNumber(db: Database): Promise<number> {
  return db.transaction(async (transaction) => {
    await transaction.run(`update ${db.table(meta)} set value = value + 1 where name = 'node_number'`);
    // Every app asks before it makes an id, so one that skips the migrations adds no message to a newer store.
    await readFormat(transaction);
    const [row] = await transaction.select(`select value from ${db.table(meta)} where name = 'node_number'`);
    return Number(row!.value);
  });
}

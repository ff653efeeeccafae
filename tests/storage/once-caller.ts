// A process that pays the same orders as its siblings, and reports the payment ids that it got.
import { randomUUID } from 'node:crypto';
import { once } from '@deputykit/persistence-kysely';
import { connect } from '../support/connect.js';

const db = connect<{ payments: { id: string; amount: number } }>(process.argv[2]!);
process.send!('ready');
await new Promise((resolve) => process.once('message', resolve));
const ids = await Promise.all(
  Array.from({ length: 40 }, (_, order) =>
    once(db, `pay:${order}`, async (transaction) => {
      const id = randomUUID();
      await transaction.insertInto('payments').values({ id, amount: order }).execute();
      return id;
    }),
  ),
);
await db.destroy();
process.send!(ids, () => process.disconnect());

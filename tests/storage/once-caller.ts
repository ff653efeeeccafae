// A process that pays the same orders as its siblings, and reports the payment ids that it got.
import { randomUUID } from 'node:crypto';
import { once } from '@deputykit/persistence-kysely';
import { connect } from '../support/connect.js';
import { joinRace } from './race.js';

await joinRace((url) => {
  const db = connect<{ payments: { id: string; amount: number } }>(url);
  const payments = Array.from({ length: 40 }, (_, order) =>
    once(db, `pay:${order}`, async (transaction) => {
      const id = randomUUID();
      await transaction.insertInto('payments').values({ id, amount: order }).execute();
      return id;
    }),
  );
  return Promise.all(payments).finally(() => db.destroy());
});

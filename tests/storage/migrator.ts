// A process that migrates at the same moment as its siblings, and reports its node number.
import { kyselyPersistence } from '@deputykit/persistence-kysely';
import { connect, dialectOf } from '../support/connect.js';
import { joinRace } from './race.js';

await joinRace(async (url) => {
  const db = connect(url);
  const persistence = kyselyPersistence(db, { dialect: dialectOf(url) });
  await persistence.migrate();
  return persistence.nextNodeNumber().finally(() => db.destroy());
});

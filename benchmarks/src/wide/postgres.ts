import { kyselyPersistence } from '@deputykit/persistence-kysely';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { startPostgres } from '../../../tests/support/servers.ts';
import { say, startDeputy } from '../deputy-app.ts';
import { measure, median, repeat } from '../measure.ts';
import { wideCase } from '../wide-case.ts';
import { QUESTION } from '../workload.ts';

const AT_ONCE = 200;

wideCase(async ({ baseURL }) => {
  const server = await startPostgres();
  const pool = new pg.Pool({ connectionString: server.url });
  let roundTrips = 0;
  pool.on('connect', (client) => {
    const query = client.query.bind(client) as (...args: unknown[]) => unknown;
    Object.assign(client, { query: (...args: unknown[]) => (roundTrips++, query(...args)) });
  });
  const db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  const deputy = await startDeputy(baseURL, { persistence: kyselyPersistence(db, { dialect: 'postgres' }) });
  const turn = async (user: number) =>
    (await deputy.agent(await deputy.begin(`user-${user}`), undefined, `user-${user}`)).invoke(say(QUESTION));

  const rounds: { cpuMs: number; wallMs: number }[] = [];
  await repeat(8, async () => {
    roundTrips = 0;
    rounds.push(await measure(() => Promise.all(Array.from({ length: AT_ONCE }, (_, user) => turn(user)))));
  });
  const figures = {
    '200 conversations at once on PostgreSQL (pool of 10), CPU ms per turn':
      median(rounds.slice(3).map(({ cpuMs }) => cpuMs)) / AT_ONCE,
    'the same, turns per second': (1000 * AT_ONCE) / median(rounds.slice(3).map(({ wallMs }) => wallMs)),
    'the same, round trips per turn': roundTrips / AT_ONCE,
  };
  await deputy.app.shutdown();
  await db.destroy();
  await server.stop();
  return figures;
});

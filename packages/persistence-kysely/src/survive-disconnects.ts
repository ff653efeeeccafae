interface Emitter {
  on(event: 'error', listener: () => void): unknown;
}

/** The part of a `pg` pool that is used here. */
export interface PostgresPoolEvents {
  on(event: 'error', listener: () => void): unknown;
  on(event: 'connect', listener: (client: Emitter) => void): unknown;
}

/**
 * `pg` reports a dropped connection as an `error` event, on the pool if it was idle and on the client if it was
 * in use, and Node ends the process when nobody listens. This listens to both. A query on that connection still
 * fails, and the pool still replaces it. Call it on a new pool: Kysely gives no way to reach it later.
 */
export function surviveDisconnects<Pool extends PostgresPoolEvents>(pool: Pool): Pool {
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

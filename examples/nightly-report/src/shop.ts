import { createServiceToken } from '@deputykit/agent-core';
import { surviveDisconnects } from '@deputykit/persistence-kysely';
import { openSqlite } from '@deputykit/persistence-kysely/sqlite';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { database, dialect, REGIONS } from './settings.js';

interface Tables {
  sample_orders: {
    id: string;
    region: string;
    product: string;
    cents: number;
    email: string;
    placed_at: string;
  };
  sample_reports: {
    day: string;
    region: string;
    orders: number;
    cents: number;
    summary: string;
    worker: number;
  };
}

export type Shop = Kysely<Tables>;
export const shopToken = createServiceToken<Shop>('@shop/database');

export function openShop(): Shop {
  if (dialect === 'sqlite') return openSqlite(database);
  const pool = surviveDisconnects(new pg.Pool({ connectionString: database }));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

/** Stands in for your own migrations and data. */
export async function prepareShop(shop: Shop, day: string): Promise<void> {
  await shop.schema
    .createTable('sample_orders')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('region', 'text')
    .addColumn('product', 'text')
    .addColumn('cents', 'integer')
    .addColumn('email', 'text')
    .addColumn('placed_at', 'timestamptz')
    .execute();
  await shop.schema
    .createTable('sample_reports')
    .ifNotExists()
    .addColumn('day', 'text')
    .addColumn('region', 'text')
    .addColumn('orders', 'integer')
    .addColumn('cents', 'integer')
    .addColumn('summary', 'text')
    .addColumn('worker', 'integer')
    .addPrimaryKeyConstraint('sample_reports_key', ['day', 'region'])
    .execute();

  // The last order is on this day in UTC, but on the next in Berlin, so this day's report leaves it out.
  const sales = [
    { product: 'Kettle', cents: 4000, time: '08:15' },
    { product: 'Teapot', cents: 2500, time: '12:40' },
    { product: 'Kettle', cents: 4000, time: '17:05' },
    { product: 'Samovar', cents: 30_000, time: '23:30' },
  ];
  const orders = REGIONS.flatMap((region, index) =>
    sales.map(({ product, cents, time }) => ({
      id: `${day}/${region}/${time}`,
      region,
      product,
      cents: cents + 100 * index,
      email: `${region}@example.com`,
      placed_at: `${day}T${time}:00.000Z`,
    })),
  );
  await shop
    .insertInto('sample_orders')
    .values(orders)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

import { openSqlite } from '@deputykit/persistence-kysely/sqlite';
import { sql, type Generated, type Kysely } from 'kysely';

/** Money is in whole cents, and times are ISO 8601 text. `team` says whose row it is: see grants.ts. */
export interface Tables {
  customers: { id: number; team: string; name: string; email: string };
  orders: {
    id: number;
    team: string;
    customerId: number;
    item: string;
    totalCents: number;
    carrier: string;
    trackingNumber: string;
    dueAt: string;
    deliveredAt: string | null;
  };
  refunds: {
    id: Generated<number>;
    team: string;
    orderId: number;
    amountCents: number;
    reason: string;
    createdBy: string;
    createdAt: string;
  };
  tickets: {
    id: Generated<number>;
    orderId: number;
    subject: string;
    priority: string;
    details: string;
    createdBy: string;
  };
}

export type Database = Kysely<Tables>;

const SCHEMA = [
  sql`create table if not exists customers (
    id integer primary key, team text not null, name text not null, email text not null)`,
  sql`create table if not exists orders (
    id integer primary key, team text not null, customerId integer not null references customers,
    item text not null, totalCents integer not null,
    carrier text not null, trackingNumber text not null, dueAt text not null, deliveredAt text)`,
  sql`create table if not exists refunds (
    id integer primary key, team text not null, orderId integer not null unique references orders,
    amountCents integer not null, reason text not null, createdBy text not null, createdAt text not null)`,
  sql`create table if not exists tickets (
    id integer primary key, orderId integer not null references orders,
    subject text not null, priority text not null, details text not null, createdBy text not null)`,
];

export async function openDatabase(path: string): Promise<Database> {
  const db = openSqlite<Tables>(path);
  for (const statement of SCHEMA) await statement.execute(db);
  return db;
}

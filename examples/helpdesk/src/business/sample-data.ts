import type { Database, Tables } from './database.js';

const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString();

const CUSTOMERS = [
  { id: 1, team: 'north', name: 'Acme Studio', email: 'office@acme.example' },
  { id: 2, team: 'north', name: 'Birch Café', email: 'hello@birch.example' },
  { id: 3, team: 'south', name: 'Coral Hotel', email: 'desk@coral.example' },
];

function order(
  id: number,
  customerId: number,
  item: string,
  totalCents: number,
  dueDaysAgo: number,
): Tables['orders'] {
  const { team } = CUSTOMERS.find((customer) => customer.id === customerId)!;
  const dueAt = daysAgo(dueDaysAgo);
  const shipment = { carrier: 'Swift Post', trackingNumber: `SP-48${id}`, dueAt, deliveredAt: dueAt };
  return { id, team, customerId, item, totalCents, ...shipment };
}

/** Three customers and six orders, none refunded. Rows that exist are left as they are. */
export async function addSampleData(db: Database): Promise<void> {
  const orders = [
    order(1001, 1, 'Desk lamp', 89_00, 2),
    order(1002, 2, 'Espresso machine', 640_00, 4),
    { ...order(1003, 1, 'Office chair', 189_00, 3), deliveredAt: null },
    order(1004, 2, 'Coffee grinder', 120_00, 6),
    order(2001, 3, 'Linen set', 150_00, 1),
    order(2002, 3, 'Luggage cart', 420_00, 5),
  ];
  await db.insertInto('customers').orIgnore().values(CUSTOMERS).execute();
  await db.insertInto('orders').orIgnore().values(orders).execute();
}

/** Older orders with their refunds, so that the analyst has something to add up. */
export async function addPastRefunds(db: Database): Promise<void> {
  const orders = Array.from({ length: 12 }, (_, n) =>
    order(901 + n, (n % 3) + 1, 'Tableware', 35_00 + ((n * 7) % 12) * 12_50, 30 - n * 2),
  );
  const refunds = orders.map(({ id, team, totalCents, dueAt }) => ({
    orderId: id,
    team,
    amountCents: totalCents,
    reason: 'Damaged in transit',
    createdBy: 'mei',
    createdAt: dueAt,
  }));
  await db.insertInto('orders').orIgnore().values(orders).execute();
  await db.insertInto('refunds').orIgnore().values(refunds).execute();
}

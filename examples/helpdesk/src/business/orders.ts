import { scopeFor, type Authorization } from '@deputykit/authz-bridge';
import { bindDecision } from '@deputykit/authz-bridge/kysely';
import { once } from '@deputykit/persistence-kysely';
import { createServiceToken, ExposedError, type AgentActor } from '@deputykit/tool-sdk';
import type { Shipment, Shipments } from 'deputy-example-plugin';
import type { Database } from './database.js';
import { table } from './grants.js';

/** Amounts are in dollars here, as people and models write them. */
export interface Order {
  readonly orderId: number;
  readonly team: string;
  readonly customer: string;
  readonly item: string;
  readonly total: number;
  readonly refund: Refund | null;
}

export interface Refund {
  readonly refundId: number;
  readonly amount: number;
}

export interface RefundRequest {
  readonly orderId: number;
  readonly amount: number;
  readonly reason: string;
}

export const ordersToken = createServiceToken<Orders>('helpdesk/orders');

/** Every method authorizes the actor, so a tool, a route and a job all meet the same rules. */
export class Orders implements Shipments {
  constructor(
    private readonly db: Database,
    private readonly authorization: Authorization,
  ) {}

  async get(actor: AgentActor, orderId: number): Promise<Order> {
    return toOrder(await this.find(actor, orderId));
  }

  async latest(actor: AgentActor): Promise<Order[]> {
    const rows = await (await this.readable(actor)).orderBy('orders.id', 'desc').limit(6).execute();
    return rows.map(toOrder).reverse();
  }

  async shipmentOf(actor: AgentActor, orderId: number): Promise<Shipment> {
    const { carrier, trackingNumber, dueAt, deliveredAt } = await this.find(actor, orderId);
    return { carrier, trackingNumber, dueAt, deliveredAt };
  }

  /** Throws what `refund` would throw, and writes nothing. */
  async checkRefund(actor: AgentActor, { orderId, amount }: RefundRequest): Promise<Order> {
    const record = await this.get(actor, orderId);
    const scope = await scopeFor(this.authorization, actor);
    const order = await scope.require({ resource: table('orders'), action: 'refund', record });
    if (amount > order.total)
      throw new ExposedError(`Order ${orderId} cost only $${order.total.toFixed(2)}.`);
    return order;
  }

  /** An order is refunded once. A repeat returns the first refund, whatever amount it asks for. */
  async refund(actor: AgentActor, request: RefundRequest): Promise<Refund> {
    // Authorize before once(), because a repeat skips its callback.
    const { orderId, team, refund } = await this.checkRefund(actor, request);
    if (refund) return refund;
    return once(this.db, `refund:${orderId}`, async (transaction) => {
      const { id, amountCents } = await transaction
        .insertInto('refunds')
        .values({
          orderId,
          team,
          amountCents: Math.round(request.amount * 100),
          reason: request.reason,
          createdBy: String(actor.id),
          createdAt: new Date().toISOString(),
        })
        .returning(['id', 'amountCents'])
        .executeTakeFirstOrThrow();
      return { refundId: id, amount: amountCents / 100 };
    });
  }

  private async find(actor: AgentActor, orderId: number) {
    const row = await (await this.readable(actor)).where('orders.id', '=', orderId).executeTakeFirst();
    // One answer for both cases, so that nobody learns which orders another team has.
    if (!row) throw new ExposedError(`Order ${orderId} does not exist, or belongs to another team.`);
    return row;
  }

  /** The actor's row filters are in the SQL. */
  private async readable(actor: AgentActor) {
    const scope = await scopeFor(this.authorization, actor);
    const read = async <Name extends 'orders' | 'customers' | 'refunds'>(name: Name) =>
      bindDecision(this.db, name, await scope.authorize({ resource: table(name), action: 'read' }), {
        dialect: 'sqlite',
      });
    const orders = (await read('orders')).select(ORDER_FIELDS).as('orders');
    const customers = (await read('customers')).select(['id', 'name']).as('customers');
    const refunds = (await read('refunds')).select(['id', 'orderId', 'amountCents']).as('refunds');
    return this.db
      .selectFrom(orders)
      .innerJoin(customers, 'customers.id', 'orders.customerId')
      .leftJoin(refunds, 'refunds.orderId', 'orders.id')
      .selectAll('orders')
      .select(['customers.name as customer', 'refunds.id as refundId', 'refunds.amountCents']);
  }
}

const ORDER_FIELDS = [
  'id',
  'team',
  'customerId',
  'item',
  'totalCents',
  'carrier',
  'trackingNumber',
  'dueAt',
  'deliveredAt',
] as const;

function toOrder(row: Awaited<ReturnType<Orders['find']>>): Order {
  const { id, team, customer, item, totalCents, refundId, amountCents } = row;
  const refund = refundId === null ? null : { refundId, amount: amountCents! / 100 };
  return { orderId: id, team, customer, item, total: totalCents / 100, refund };
}

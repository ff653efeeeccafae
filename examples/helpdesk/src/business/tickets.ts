import { scopeFor, type Authorization } from '@deputykit/authz-bridge';
import { createServiceToken, type AgentActor } from '@deputykit/tool-sdk';
import { z } from 'zod';
import type { Database } from './database.js';
import { table } from './grants.js';
import type { Orders } from './orders.js';

export const ticketSchema = z.object({
  orderId: z.coerce.number().int().positive(),
  subject: z.string().trim().min(1).max(120),
  priority: z.enum(['low', 'normal', 'high']),
  details: z.string().max(2000),
});

export const ticketsToken = createServiceToken<Tickets>('helpdesk/tickets');

/** No tool reaches this service: the agent fills in the form, and the person saves it. */
export class Tickets {
  constructor(
    private readonly db: Database,
    private readonly authorization: Authorization,
    private readonly orders: Orders,
  ) {}

  async create(actor: AgentActor, ticket: z.output<typeof ticketSchema>): Promise<{ id: number }> {
    const { team } = await this.orders.get(actor, ticket.orderId);
    const scope = await scopeFor(this.authorization, actor);
    await scope.require({ resource: table('tickets'), action: 'create', record: { team } });
    return this.db
      .insertInto('tickets')
      .values({ ...ticket, createdBy: String(actor.id) })
      .returning('id')
      .executeTakeFirstOrThrow();
  }
}

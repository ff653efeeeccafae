import { createServiceToken, defineTools, type AgentActor } from '@deputykit/tool-sdk';
import { z } from 'zod';

export interface Orders {
  refund(actor: AgentActor, orderId: string): Promise<{ refundId: number }>;
}

export const ordersToken = createServiceToken<Orders>('@shop/orders');
export const refundOrder = defineTools({
  scope: 'SPECIFIED',
  execution: 'backend',
  defaultPermission: 'ASK',
  i18n: { namespace: '@shop/app' },
  introduction: { title: 'Refund order', about: 'Give the money for one order back.' },
  definition: {
    name: 'refund-order',
    description: 'Refund one order.',
    schema: z.object({ orderId: z.string() }),
  },
  dependencies: { orders: ordersToken },
  idempotent: true,
  invoke: async (ctx, { orderId }) => ({
    status: 'success',
    content: await ctx.deps.orders.refund(ctx.actor, orderId),
  }),
});

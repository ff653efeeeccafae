import { defineTools } from '@deputykit/tool-sdk';
import { z } from 'zod';
import { ordersToken } from '../business/orders.js';
import { i18n } from './translations.js';

const orderId = z.int().positive();

/** A bounded read, so it runs without asking. */
export const getOrder = defineTools({
  defaultPermission: 'ALLOW',
  i18n,
  introduction: { title: 'Look up order', about: 'Read one order of your team.' },
  definition: {
    name: 'get-order',
    description: 'Get one order: its customer, item, total in dollars, and any refund.',
    schema: z.object({ orderId }),
  },
  dependencies: { orders: ordersToken },
  idempotent: true,
  invoke: async (ctx, args) => ({
    status: 'success',
    content: await ctx.deps.orders.get(ctx.actor, args.orderId),
  }),
});

/** A write, so a person approves each call. */
export const refundOrder = defineTools({
  defaultPermission: 'ASK',
  i18n,
  introduction: { title: 'Refund order', about: 'Give back some or all of the money for one order.' },
  definition: {
    name: 'refund-order',
    description: 'Refund one order, in part or in full. An order can be refunded only once.',
    schema: z.object({
      orderId,
      amount: z.number().positive().multipleOf(0.01).describe('In dollars, at most the total of the order.'),
      reason: z.string().trim().min(1).max(200),
    }),
  },
  dependencies: { orders: ordersToken },
  // The service returns the first refund on a repeat, so a call that a crash cut short may run again.
  idempotent: true,
  // An error here goes straight to the model, and nobody is asked to approve what would be refused.
  async preview(ctx, args) {
    const { customer, item, total, refund } = await ctx.deps.orders.checkRefund(ctx.actor, args);
    return refund
      ? { status: 'error', content: `Order ${args.orderId} already has refund ${refund.refundId}.` }
      : { status: 'success', content: { customer, item, total } };
  },
  invoke: async (ctx, args) => ({
    status: 'success',
    content: await ctx.deps.orders.refund(ctx.actor, args),
  }),
});

import { defineTools } from '@deputykit/tool-sdk';
import { z } from 'zod';
import { shipmentsToken } from './shipments.js';
import { i18n } from './translations.js';

const DAY_MS = 86_400_000;

export const trackParcel = defineTools({
  // CUSTOM: the host's administrator chooses which employees have it, and whether it asks first.
  scope: 'CUSTOM',
  defaultPermission: 'ALLOW',
  i18n,
  introduction: { title: 'Track parcel', about: "See where an order's parcel is, and whether it is late." },
  definition: {
    name: 'track-parcel',
    description: "Get the carrier and delivery status of one order's parcel, and how many days late it is.",
    schema: z.object({ orderId: z.int().positive() }),
  },
  dependencies: { shipments: shipmentsToken },
  idempotent: true,
  async invoke(ctx, { orderId }) {
    const { carrier, trackingNumber, dueAt, deliveredAt } = await ctx.deps.shipments.shipmentOf(
      ctx.actor,
      orderId,
    );
    const lateMs = (deliveredAt ? Date.parse(deliveredAt) : Date.now()) - Date.parse(dueAt);
    const daysLate = Math.max(0, Math.floor(lateMs / DAY_MS));
    return {
      status: 'success',
      content: { orderId, carrier, trackingNumber, delivered: deliveredAt !== null, daysLate },
    };
  },
});

import { createServiceToken, type AgentActor, type ServiceToken } from '@deputykit/tool-sdk';

export interface Shipment {
  readonly carrier: string;
  readonly trackingNumber: string;
  /** ISO 8601 instants. */
  readonly dueAt: string;
  readonly deliveredAt: string | null;
}

/** What the plugin needs from its host. */
export interface Shipments {
  /** Authorizes the actor, and throws an exposed error for an order that they may not see. */
  shipmentOf(actor: AgentActor, orderId: number): Promise<Shipment>;
}

export const shipmentsToken: ServiceToken<Shipments> = createServiceToken('deputy-example-plugin/shipments');

import type { ServiceContainer } from './service-container.js';

/** A unit of set-up. Each phase runs over all providers, in order, and is awaited before the next begins. */
export interface ServiceProvider {
  /** Binds services. Those of later providers are not bound yet. */
  register?(container: ServiceContainer): unknown;
  /** Resolves services and wires them together. */
  boot?(container: ServiceContainer): unknown;
  /** Begins work, such as listening or polling. */
  start?(container: ServiceContainer): unknown;
  /** Frees resources. It also follows a failed start-up, so later phases may never have run. */
  shutdown?(container: ServiceContainer): unknown;
}

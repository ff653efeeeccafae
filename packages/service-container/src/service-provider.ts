import type { ServiceContainer } from './service-container.js';

/** A unit of set-up. Each phase runs over all providers, in order, before the next phase begins. */
export interface ServiceProvider {
  /** Binds services. Those of later providers are not bound yet. */
  register?(container: ServiceContainer): void | Promise<void>;
  /** Resolves services and wires them together. */
  boot?(container: ServiceContainer): void | Promise<void>;
  /** Begins work, such as listening or polling. */
  start?(container: ServiceContainer): void | Promise<void>;
  /** Frees resources. It also follows a failed start-up, so later phases may never have run. */
  shutdown?(container: ServiceContainer): void | Promise<void>;
}

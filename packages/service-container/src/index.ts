export { ProviderLifecycle } from './provider-lifecycle.js';
export { ServiceContainer } from './service-container.js';
export { ServiceContainerError, type ServiceContainerErrorCode } from './service-container-error.js';
export type { ServiceProvider } from './service-provider.js';
export { createServiceToken, type ServiceToken } from './service-token.js';

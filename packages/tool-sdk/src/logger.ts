import { createServiceToken, type ServiceToken } from '@deputykit/service-container';

/** The part of a logger that Deputy uses. Pino and `console` both fit. */
export interface Logger {
  debug(details: object, message?: string): void;
  info(details: object, message?: string): void;
  warn(details: object, message?: string): void;
  error(details: object, message?: string): void;
}

/** The app's logger, for providers. A tool logs through `ctx.runtime.logger`. */
export const loggerToken: ServiceToken<Logger> = createServiceToken('@deputykit/logger');

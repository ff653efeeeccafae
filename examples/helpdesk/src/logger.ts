import { ExposedError, type Logger } from '@deputykit/tool-sdk';

/** Warnings and errors only. A service's refusal is an answer that the user already sees, so it is left out. */
export const logger: Logger = {
  debug() {},
  info() {},
  warn: (details, message) => console.warn(message, details),
  error(details, message) {
    if (!('err' in details && details.err instanceof ExposedError)) console.error(message, details);
  },
};

import { ExposedError } from './exposed-error.js';

/**
 * For a tool that cannot tell whether its work took effect, as when a connection breaks after a request was sent.
 * The call is recorded as outcome unknown rather than failed, and the model reads the message.
 */
export class OutcomeUnknownError extends ExposedError {
  override readonly name: string = 'OutcomeUnknownError';
  readonly outcomeUnknown = true;
}

/** A tool, skill or employee was defined wrongly. The message names it. */
export class RegistrationError extends Error {
  override readonly name = 'RegistrationError';
  readonly code = 'CONFIGURATION_ERROR';
}

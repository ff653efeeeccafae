export type ServiceContainerErrorCode = 'UNKNOWN_TOKEN' | 'DUPLICATE_BINDING' | 'DEPENDENCY_CYCLE';

/** A mistake in how services are wired. */
export class ServiceContainerError extends Error {
  override readonly name = 'ServiceContainerError';

  constructor(
    readonly code: ServiceContainerErrorCode,
    /** The name of the token at fault. */
    readonly token: string,
    message: string,
  ) {
    super(message);
  }
}

/** Names a service and carries its type. Tokens with the same name are the same token. */
export interface ServiceToken<T> {
  readonly name: string;
  /** Exists only for the compiler. */
  readonly '~type'?: T;
}

/**
 * Makes a token. It matches by name, so it still works when two copies of a package are installed:
 * start the name with your package's, as in `@shop/orders`.
 */
export function createServiceToken<T>(name: string): ServiceToken<T> {
  if (typeof name !== 'string' || name.trim() === '') {
    throw new TypeError('A service token needs a name, such as "@shop/orders".');
  }
  return Object.freeze({ name });
}

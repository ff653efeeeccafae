/** An error whose message is safe for the model and the browser. Any error with `expose: true` works alike. */
export class ExposedError extends Error {
  override readonly name: string = 'ExposedError';
  readonly expose = true;
}

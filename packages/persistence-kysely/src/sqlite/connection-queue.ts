import { MAX_WAIT_MS } from '../sql/retry-on-contention.js';

/**
 * Gives SQLite's one connection to each caller in turn. A transaction that waits for a query outside itself would wait
 * for ever, so those in line are refused once a single turn has kept them waiting too long.
 */
export class ConnectionQueue {
  readonly #waiting = new Set<{ resolve(): void; reject(error: Error): void }>();
  #taken = false;
  #timer: NodeJS.Timeout | undefined;

  async enter(): Promise<void> {
    if (!this.#taken) {
      this.#taken = true;
      return;
    }
    if (this.#waiting.size === 0) this.#timer = setTimeout(() => this.#refuseAll(), MAX_WAIT_MS);
    await new Promise<void>((resolve, reject) => this.#waiting.add({ resolve, reject }));
  }

  leave(): void {
    const [next] = this.#waiting;
    this.#taken = next !== undefined;
    if (!next) return;
    this.#waiting.delete(next);
    if (this.#waiting.size === 0) clearTimeout(this.#timer);
    else this.#timer!.refresh();
    next.resolve();
  }

  #refuseAll(): void {
    const message =
      `The SQLite connection has been held for ${MAX_WAIT_MS / 1000} seconds. Inside a transaction, such as the ` +
      'callback of once(), run every query on the transaction and not on the Kysely instance.';
    for (const { reject } of this.#waiting) reject(new Error(message));
    this.#waiting.clear();
  }
}

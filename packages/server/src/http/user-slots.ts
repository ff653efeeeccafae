import type { AgentActor } from '@deputykit/agent-core';
import { Refusal, type ApiErrorCode } from './api-error.js';

/** Counts how many of something each user has at once. */
export class UserSlots {
  readonly #taken = new Map<string, number>();

  constructor(
    private readonly code: ApiErrorCode,
    private readonly name: string,
    private readonly limit: number,
  ) {}

  /** Gives `use` a slot to release, once, when it is done with it. If `use` throws, the slot is released here. */
  async hold<Result>(actor: AgentActor, use: (release: () => void) => Promise<Result>): Promise<Result> {
    const userId = String(actor.id);
    if ((this.#taken.get(userId) ?? 0) >= this.limit) {
      throw new Refusal(this.code, `The limit of ${this.limit} at once is reached (${this.name}).`);
    }
    this.#add(userId, 1);
    try {
      return await use(() => this.#add(userId, -1));
    } catch (error) {
      this.#add(userId, -1);
      throw error;
    }
  }

  #add(userId: string, change: number): void {
    const taken = (this.#taken.get(userId) ?? 0) + change;
    if (taken > 0) this.#taken.set(userId, taken);
    else this.#taken.delete(userId);
  }
}

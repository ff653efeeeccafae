import type { ConversationPersistence } from '@deputykit/agent-core';

/** One rule of the `ConversationPersistence` contract. */
export interface ConformanceCase {
  readonly name: string;
  /**
   * Rejects with an assertion error if the rule is broken. `open` gives a persistence on one store that is empty
   * and not migrated at the start. It is called twice, and should give separate connections, as two processes have.
   * Both are closed afterwards.
   */
  run(open: () => ConversationPersistence | Promise<ConversationPersistence>): Promise<void>;
}

/** Checks by name. Both arguments are migrated, and share one empty store. */
export type Checks = Readonly<
  Record<string, (store: ConversationPersistence, other: ConversationPersistence) => Promise<void>>
>;

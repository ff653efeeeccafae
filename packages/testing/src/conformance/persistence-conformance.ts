import { checkpointChecks } from './checkpoint-checks.js';
import { commitChecks } from './commit-checks.js';
import type { Checks, ConformanceCase } from './conformance-case.js';
import { conversationChecks } from './conversation-checks.js';
import { leaseChecks } from './lease-checks.js';
import { storeChecks } from './store-checks.js';
import { usageChecks } from './usage-checks.js';

/** The cases that a `ConversationPersistence` must pass. Register each with any test runner. */
export function persistenceConformance(): ConformanceCase[] {
  const topics: Record<string, Checks> = {
    store: storeChecks,
    conversations: conversationChecks,
    leases: leaseChecks,
    commits: commitChecks,
    usage: usageChecks,
    checkpoints: checkpointChecks,
  };
  return Object.entries(topics).flatMap(([topic, checks]) =>
    Object.entries(checks).map(([name, check]): ConformanceCase => ({
      name: `${topic}: ${name}`,
      async run(open) {
        const [store, other] = [await open(), await open()];
        try {
          // So every case also shows that two processes can migrate at once.
          await Promise.all([store.migrate(), other.migrate()]);
          await check(store, other);
        } finally {
          await Promise.all([store.close(), other.close()]);
        }
      },
    })),
  );
}

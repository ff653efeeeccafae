import { modelName } from '../models/model-registry.js';
import type { UsageRecord } from '../persistence/usage-record.js';
import { addUsage } from '../usage/token-usage.js';
import type { ModelReply } from './call-model.js';
import { lineage, runRecord, updateRunRecord, type Run } from './run.js';

/** Stages the usage event of a call, and counts it toward this run and those above it. */
export function stageUsage(
  run: Run,
  { model, counts }: ModelReply,
  purpose: UsageRecord['purpose'],
  messageId: string | null,
): void {
  const runs = lineage(run);
  run.journal.addUsage({
    id: messageId ?? run.store.ids.next(),
    userId: String(run.actor.id),
    sessionId: runs.at(-1)!.sessionId,
    messageId,
    employee: run.employee?.username ?? null,
    ...model.ref,
    purpose,
    fallbackFrom: model === run.model ? null : modelName(run.model.ref),
    ...counts,
    createdAt: Date.now(),
  });
  for (const counted of runs) {
    counted.usage = addUsage(counted.usage, counts);
    updateRunRecord(counted, { usage: addUsage(runRecord(counted).usage, counts) });
  }
}

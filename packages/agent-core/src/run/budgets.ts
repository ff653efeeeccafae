import { AgentServiceError } from '../errors/agent-service-error.js';
import { lineage, runRecord, type Run } from './run.js';

const DAY_MS = 86_400_000;

function exceeded(budget: string, spent: number, limit: number): AgentServiceError {
  return new AgentServiceError(
    'BUDGET_EXCEEDED',
    `${spent} tokens are spent, of ${limit} (budgets.${budget}).`,
  );
}

/** Comes before a model call, when every earlier tool call has its result, so the history stays valid. */
export async function checkBudgets(run: Run): Promise<void> {
  const { tokensPerRun, tokensPerUserPerDay } = run.app.options.budgets ?? {};
  if (tokensPerRun !== undefined) {
    const spent = runRecord(lineage(run).at(-1)!).usage.totalTokens ?? 0;
    if (spent >= tokensPerRun) throw exceeded('tokensPerRun', spent, tokensPerRun);
  }
  if (tokensPerUserPerDay !== undefined) {
    const today = { userId: String(run.actor.id), from: Math.floor(Date.now() / DAY_MS) * DAY_MS };
    const [sum] = await run.store.persistence.sumUsage(today, []);
    const spent = (sum?.inputTokens ?? 0) + (sum?.outputTokens ?? 0);
    if (spent >= tokensPerUserPerDay) throw exceeded('tokensPerUserPerDay', spent, tokensPerUserPerDay);
  }
}

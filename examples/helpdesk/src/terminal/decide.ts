import { createInterface } from 'node:readline/promises';
import {
  agentServiceFactoryToken,
  aiConversationsManagerToken,
  aiUsageManagerToken,
  type AgentInterruptAction,
  type UserDecision,
} from '@deputykit/agent-core';
import { printRun } from './print-run.js';
import { runStep } from './run-step.js';

await runStep(async ({ app, db, actor, runtime }) => {
  console.log(`\n── Process ${process.pid}: a new process finds the pause in the database ──\n`);

  const { rows } = await app.container.resolve(aiConversationsManagerToken).listPendingApprovals({ actor });
  for (const { sessionId, interrupt: first } of rows) {
    const agent = await app.container
      .resolve(agentServiceFactoryToken)
      .openAgent({ sessionId, actor, runtime });
    // A resumed run may pause again.
    let interrupt: typeof first | undefined = first;
    while (interrupt) {
      const decisions: UserDecision[] = [];
      for (const action of interrupt.actions) decisions.push(await decide(action));
      interrupt = await printRun(
        agent.resumeStream({ userDecisions: { interruptId: interrupt.id, decisions } }),
      );
    }
  }

  const refunds = await db
    .selectFrom('refunds')
    .select(['id', 'orderId', 'amountCents', 'createdBy'])
    .execute();
  console.log(`Refund rows: ${refunds.length}`);
  for (const refund of refunds) console.log(`  ${JSON.stringify(refund)}`);

  const [usage] = await app.container.resolve(aiUsageManagerToken).totals();
  const { modelCalls, inputTokens, outputTokens } = usage!;
  console.log(
    `Usage: ${modelCalls} model calls, ${inputTokens ?? '?'} tokens in, ${outputTokens ?? '?'} out`,
  );
});

async function decide({ toolCall, args, preview }: AgentInterruptAction): Promise<UserDecision> {
  console.log(`Waiting: ${toolCall.name} ${JSON.stringify(args)}\nPreview: ${JSON.stringify(preview)}`);
  if (!process.stdin.isTTY) {
    console.log('There is no terminal to ask, so the demo approves.\n');
    return { type: 'approve' };
  }
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl-C and Ctrl-D reject the question, and count as no.
  const answer = await terminal.question('Approve? [y/N] ').catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim()) ? { type: 'approve' } : { type: 'reject' };
}

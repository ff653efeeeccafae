import { agentServiceFactoryToken, aiConversationsManagerToken } from '@deputykit/agent-core';
import { SUPPORT_PROMPT } from '../agents/employees.js';
import { describeModel } from '../agents/model.js';
import { printRun } from './print-run.js';
import { runStep } from './run-step.js';

const REQUEST = 'Look up orders 1001 and 2001. Then refund 1001 in full: it arrived broken.';

await runStep(async ({ app, model, actor, runtime }) => {
  console.log(describeModel(model));
  console.log(`\n── Process ${process.pid}: Ada, of the North team, asks ──\n\nAda: ${REQUEST}\n`);

  const conversations = app.container.resolve(aiConversationsManagerToken);
  const { sessionId } = await conversations.create({ userId: actor.id, title: 'Broken lamp' });
  const agent = await app.container.resolve(agentServiceFactoryToken).createAgent({
    sessionId,
    actor,
    runtime,
    systemPrompt: SUPPORT_PROMPT,
    tools: ['get-order', 'refund-order'],
  });

  const interrupt = await printRun(agent.stream({ userMessages: [{ role: 'user', content: REQUEST }] }));
  console.log(interrupt ? '\nPaused for approval. This process exits.' : 'The model asked for no refund.');
});

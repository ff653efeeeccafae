import assert from 'node:assert/strict';
import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { actor, lookupTool, runtime, say, startDeputy } from '../deputy-app.ts';
import { cpuPer, wideCase } from '../wide-case.ts';
import { QUESTION, SHORT_ANSWER } from '../workload.ts';

wideCase(async ({ baseURL, file }) => {
  const deputy = await startDeputy(baseURL, {
    persistence: sqlitePersistence(file),
    tools: [lookupTool(), lookupTool('refund', 'ASK')],
  });
  async function ask(text: string) {
    const agent = await deputy.agent(await deputy.begin(), ['lookup', 'refund']);
    return { sessionId: agent.sessionId, ...(await agent.invoke(say(text))) };
  }
  const open = (sessionId: string) => deputy.factory.openAgent({ sessionId, actor, runtime });
  const answered = ({ message }: { message: { content: string } | null }): void =>
    assert.equal(message?.content, SHORT_ANSWER);

  return {
    'the standard turn, CPU ms': await cpuPer(100, async () => answered(await ask(QUESTION))),
    'open, approve and resume (1 tool, 1 model call), CPU ms': await cpuPer(
      100,
      async ({ sessionId, interrupt }) => {
        const userDecisions = { interruptId: interrupt!.id, decisions: [{ type: 'approve' } as const] };
        answered(await (await open(sessionId)).resumeInvoke({ userDecisions }));
      },
      () => ask('call refund x1'),
    ),
    'open and fork at the last answer (1 model call), CPU ms': await cpuPer(
      100,
      async ({ sessionId, message }) =>
        answered(await (await open(sessionId)).forkInvoke({ messageId: message!.messageId })),
      () => ask(QUESTION),
    ),
    '16 parallel tools (2 model calls), CPU ms': await cpuPer(100, async () =>
      answered(await ask('call lookup x16')),
    ),
    '128 tools in one reply (2 model calls), CPU ms': await cpuPer(20, async () =>
      answered(await ask('call lookup x128')),
    ),
  };
});

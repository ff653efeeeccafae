// The scripted model, in its own process. It counts what it is sent, so that the contestants' work can be compared.
import { startModelServer } from '@deputykit/testing';
import { answerWith } from './processes.ts';
import { LONG_ANSWER, lookup, RESULT_MARK, SHORT_ANSWER, TOOL_CALLS_PER_TURN } from './workload.ts';

export interface Tally {
  modelCalls: number;
  userMessagesSent: number;
  toolResultsSent: number;
}

const empty = (): Tally => ({ modelCalls: 0, userMessagesSent: 0, toolResultsSent: 0 });
let tally = empty();

const server = await startModelServer(
  ({ messages, stream }) => {
    tally.modelCalls++;
    tally.userMessagesSent += messages.filter(({ role }) => role === 'user').length;
    tally.toolResultsSent += messages.filter(
      ({ role, text }) => role === 'tool' && text.length >= 750 && text.includes(RESULT_MARK),
    ).length;

    const asked = messages.findLastIndex(({ role }) => role === 'user');
    const answered = messages.slice(asked).filter(({ role }) => role === 'tool').length;
    // A question such as "call refund x16" asks for one reply with that many calls.
    const [, name, count] = /^call (\S+) x(\d+)/.exec(messages[asked]!.text) ?? [];
    if (answered >= (name ? 1 : TOOL_CALLS_PER_TURN)) return { text: stream ? LONG_ANSWER : SHORT_ANSWER };
    const call = (_: unknown, index: number) => ({
      name: name ?? lookup.name,
      args: { orderId: `order-${answered + index}` },
    });
    return { toolCalls: Array.from({ length: Number(count ?? 1) }, call) };
  },
  { record: false },
);

answerWith((message) => {
  if (message === 'url') return server.baseURL;
  const counted = tally;
  tally = empty();
  return counted;
});

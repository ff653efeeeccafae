import type { AgentInvokeInterrupt, AgentStreamEvent } from '@deputykit/agent-core';

/** Prints a run as it happens, and returns the pause that it ends in, if any. */
export async function printRun(
  events: AsyncIterable<AgentStreamEvent>,
): Promise<AgentInvokeInterrupt | undefined> {
  let interrupt: AgentInvokeInterrupt | undefined;
  let midLine = false;
  for await (const event of events) {
    if (event.type === 'content') {
      process.stdout.write(midLine ? event.content : `\nAgent: ${event.content}`);
    } else if (midLine) {
      process.stdout.write('\n\n');
    }
    midLine = event.type === 'content';

    if (event.type === 'tool-call') {
      console.log(`  → ${event.toolCall.name} ${JSON.stringify(event.toolCall.args)}`);
    } else if (event.type === 'tool-state' && event.toolCall.result) {
      const { name, outcome, result } = event.toolCall;
      console.log(`  ${outcome === 'success' ? '✓' : '✗'} ${name} ${JSON.stringify(result.content)}`);
    } else if (event.type === 'interrupt') {
      interrupt = event.interrupt;
    }
  }
  return interrupt;
}

import { describe, expect, it } from 'vitest';
import { approve, mockProviders, modelOf, say } from './mocked-providers.js';

const refund = { name: 'refund-order', arguments: '{"orderId":"7"}' };

describe.each(['invoke', 'stream'] as const)('%s', (mode) => {
  it.each(['responses', 'chat', 'anthropic', 'google'] as const)(
    'calls a tool, pauses and resumes after a restart on %s',
    async (service) => {
      const { mock, bodies, refunded, restart } = await mockProviders();
      const usage = { prompt_tokens: 11, input_tokens: 11, promptTokenCount: 11 };
      mock.on({ toolResultContains: 'refund-1' }, { content: 'Order 7 is refunded.', usage });
      mock.on({ toolResultContains: 'orderId' }, { content: 'Found it.', toolCalls: [refund] });
      mock.on({ hasToolResult: false }, { toolCalls: [{ name: 'find-order', arguments: '{}' }] });

      const paused = await say(await restart(modelOf(service)), mode, 'Refund my order.');
      expect(paused.message?.content).toBe('Found it.');
      expect(paused.interrupt?.actions).toMatchObject([
        { toolCall: { name: 'refund-order' }, args: { orderId: '7' } },
      ]);
      expect(refunded).toEqual([]);

      expect(await approve(await restart(), mode, paused)).toMatchObject({
        message: { content: 'Order 7 is refunded.' },
        usage: { inputTokens: 11, modelCalls: 1 },
      });
      expect(refunded).toEqual(['7']);
      expect(bodies).toHaveLength(3);
    },
  );

  it('carries one conversation with tool calls through every provider', async () => {
    const { mock, refunded, restart } = await mockProviders();
    mock.on({ predicate: ({ messages }) => messages.at(-1)?.role === 'tool' }, { content: 'Done.' });
    mock.on({}, { toolCalls: [refund] });
    for (const service of ['google', 'responses', 'anthropic', 'chat', 'google'] as const) {
      const agent = await restart(modelOf(service));
      expect((await approve(agent, mode, await say(agent, mode, 'Refund.'))).message?.content).toBe('Done.');
    }
    expect(refunded).toHaveLength(5);
  });
});

import { describe, expect, it } from 'vitest';
import { approve, mockProviders, modelOf, say, type MockedProviders } from './mocked-providers.js';

const THOUGHT = ' The order is late,\nso refund it. ';
const SIGNATURE = 'c2lnbmVk+/==';

/** Every object inside a request's body. */
function objectsIn(value: unknown): object[] {
  return typeof value === 'object' && value !== null
    ? [value, ...Object.values(value).flatMap(objectsIn)]
    : [];
}

describe.each(['invoke', 'stream'] as const)('%s', (mode) => {
  /** Returns what was sent after reasoning, a pause, a restart and an approval. */
  async function replay({ mock, restart, bodies }: MockedProviders, model: ReturnType<typeof modelOf>) {
    const toolCalls = [{ name: 'refund-order', arguments: '{"orderId":"7"}' }];
    const thinking = { reasoning: THOUGHT, reasoningSignature: SIGNATURE, redactedThinking: ['c2VhbGVk'] };
    mock.on({ sequenceIndex: 0 }, { ...thinking, toolCalls }).on({}, { content: 'Done.' });
    const paused = await say(await restart(model), mode, 'Refund order 7.');
    expect((await approve(await restart(), mode, paused)).message?.content).toBe('Done.');
    return objectsIn(bodies.at(-1));
  }

  async function askAnother({ restart, bodies }: MockedProviders, model: ReturnType<typeof modelOf>) {
    await say(await restart(model), mode, 'Thanks.');
    const body = JSON.stringify(bodies.at(-1));
    expect(body).toContain('refund-1');
    return body;
  }

  it("replays Anthropic's signed and redacted thinking unchanged, and to that model only", async () => {
    const thinking = { type: 'enabled', budgetTokens: 1024 };
    const providers = await mockProviders({ modelOptions: { providerOptions: { anthropic: { thinking } } } });
    const sent = await replay(providers, modelOf('anthropic'));
    expect(sent).toContainEqual([
      { type: 'redacted_thinking', data: 'c2VhbGVk' },
      { type: 'thinking', thinking: THOUGHT, signature: SIGNATURE },
      expect.objectContaining({ type: 'tool_use', input: { orderId: '7' } }),
    ]);

    // aimock demands thinking on the calls of finished turns too, even those that another model made.
    providers.checks.strict = false;
    for (const other of [modelOf('anthropic', 1), modelOf('google'), modelOf('compatible')]) {
      expect(await askAnother(providers, other)).not.toMatch(/is late|c2lnbmVk|c2VhbGVk/);
    }
    expect(await askAnother(providers, modelOf('anthropic'))).toContain(SIGNATURE);
  });

  it("replays Google's thought signature on its call, and to that model only", async () => {
    // aimock does not sign Gemini calls, so the signature is added to its answer.
    const providers = await mockProviders({
      editResponse: (text) =>
        text.replace('"functionCall":', `"thoughtSignature":"${SIGNATURE}","functionCall":`),
    });
    expect(await replay(providers, modelOf('google'))).toContainEqual({
      functionCall: expect.objectContaining({ name: 'refund-order' }),
      thoughtSignature: SIGNATURE,
    });
    expect(await askAnother(providers, modelOf('compatible'))).not.toMatch(/is late|c2lnbmVk/);
  });

  it("replays OpenAI's encrypted reasoning, and to that model only", async () => {
    let sealed = '';
    const providers = await mockProviders({
      modelOptions: { providerOptions: { openai: { store: false } } },
      editResponse(text) {
        sealed ||= /"encrypted_content":"([^"]+)"/.exec(text)?.[1] ?? '';
        return text;
      },
    });
    expect(await replay(providers, modelOf('responses'))).toContainEqual(
      expect.objectContaining({ type: 'reasoning', encrypted_content: sealed }),
    );
    expect(await askAnother(providers, modelOf('anthropic'))).not.toContain(sealed);
  });

  it('replays reasoning_content to an OpenAI-compatible model', async () => {
    expect(await replay(await mockProviders(), modelOf('compatible'))).toContainEqual(
      expect.objectContaining({ role: 'assistant', reasoning_content: THOUGHT }),
    );
  });
});

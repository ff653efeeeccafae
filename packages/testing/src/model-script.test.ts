import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModelV3, LanguageModelV3Prompt, LanguageModelV3StreamPart } from '@ai-sdk/provider';
import {
  createScriptedModel,
  startModelServer,
  type ModelRequest,
  type ModelScript,
  type ScriptOptions,
} from '@deputykit/testing';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

type Played = { model: LanguageModelV3; requests: readonly ModelRequest[] };
type Message = LanguageModelV3Prompt[number];

async function inProcess(script: ModelScript, options?: ScriptOptions): Promise<Played> {
  const { appOptions, requests } = createScriptedModel(script, options);
  return { model: appOptions.llmProviders.scripted().languageModel('scripted'), requests };
}

async function overHttp(script: ModelScript, options?: ScriptOptions): Promise<Played> {
  const { llmService, requests, close } = await startModelServer(script, options);
  onTestFinished(close);
  return { model: createOpenAICompatible(llmService.options).languageModel('scripted'), requests };
}

const user = (text: string): Message => ({ role: 'user', content: [{ type: 'text', text }] });
const calls = (ids: string[], input: unknown = { n: 1 }): Message => ({
  role: 'assistant',
  content: ids.map((toolCallId) => ({ type: 'tool-call', toolCallId, toolName: 'add', input })),
});
const result = (toolCallId: string, value = 'ok'): Message => ({
  role: 'tool',
  content: [{ type: 'tool-result', toolCallId, toolName: 'add', output: { type: 'text', value } }],
});
const prompt = [user('Hi')];

async function streamParts(model: LanguageModelV3): Promise<LanguageModelV3StreamPart[]> {
  const parts = [];
  for await (const part of (await model.doStream({ prompt })).stream) parts.push(part);
  return parts;
}

const textDeltas = (parts: LanguageModelV3StreamPart[]): string[] =>
  parts.filter((part) => part.type === 'text-delta').map((part) => part.delta);

describe.each([
  ['the scripted model', inProcess],
  ['the model server, through the real client', overHttp],
])('%s', (_name, play) => {
  it('gives the same reasoning, text, calls and usage whole and streamed', async () => {
    const { model } = await play(() => ({
      reasoning: 'Think.',
      text: ['Hel', 'lo'],
      toolCalls: [
        { name: 'add', args: { n: 1 }, id: 'a' },
        { name: 'add', args: '{"n": "cut' },
      ],
      usage: { input: 30, output: 9, cached: 20, reasoning: 4 },
      chunkSize: 3,
    }));
    const toolCalls = [
      { type: 'tool-call', toolCallId: 'a', toolName: 'add', input: '{"n":1}' },
      { type: 'tool-call', toolCallId: 'call_1_1', input: '{"n": "cut' },
    ];
    const ending = {
      finishReason: { unified: 'tool-calls' },
      usage: { inputTokens: { total: 30, cacheRead: 20 }, outputTokens: { total: 9, reasoning: 4 } },
    };

    expect(await model.doGenerate({ prompt })).toMatchObject({
      content: [{ type: 'reasoning', text: 'Think.' }, { type: 'text', text: 'Hello' }, ...toolCalls],
      ...ending,
    });
    const parts = await streamParts(model);
    expect(textDeltas(parts)).toEqual(['Hel', 'lo']);
    expect(parts.filter((part) => part.type === 'reasoning-delta')).toMatchObject([
      { delta: 'Thi' },
      { delta: 'nk.' },
    ]);
    expect(parts.filter((part) => part.type === 'tool-call')).toMatchObject(toolCalls);
    expect(parts.at(-1)).toMatchObject(ending);
  });

  it('streams any text unchanged at any chunk size', async () => {
    let reply = {};
    const { model } = await play(() => reply);
    await fc.assert(
      fc.asyncProperty(
        fc.string({ unit: 'binary' }),
        fc.integer({ min: 1, max: 5 }),
        async (text, chunkSize) => {
          reply = { text, chunkSize };
          expect(textDeltas(await streamParts(model)).join('')).toBe(text);
        },
      ),
      { seed: 1, numRuns: 25 },
    );
  });

  it('plays a list in order, then says that it has run out', async () => {
    const { model } = await play(['One', { text: 'Two', finishReason: 'length', usage: null }]);
    expect(await model.doGenerate({ prompt })).toMatchObject({ content: [{ text: 'One' }] });
    expect(await model.doGenerate({ prompt })).toMatchObject({
      finishReason: { unified: 'length' },
      usage: { inputTokens: { total: undefined } },
    });
    await expect(model.doGenerate({ prompt })).rejects.toMatchObject({
      isRetryable: false,
      message: expect.stringMatching(/request 2.*no reply left/),
    });
  });

  it('shows the script its request, and records it', async () => {
    const { model, requests } = await play(
      ({ lastMessage }) => `${lastMessage.toolName}: ${lastMessage.text}`,
    );
    const { content } = await model.doGenerate({
      prompt: [{ role: 'system', content: 'Be brief.' }, user('Add'), calls(['a']), result('a', '2')],
      tools: [{ type: 'function', name: 'add', description: 'Adds.', inputSchema: { type: 'object' } }],
      headers: { 'X-Trace': 't' },
    });
    expect(content).toMatchObject([{ text: 'add: 2' }]);
    expect(requests).toMatchObject([
      {
        index: 0,
        model: 'scripted',
        stream: false,
        headers: { 'x-trace': 't' },
        tools: [{ name: 'add', description: 'Adds.', schema: { type: 'object' } }],
        messages: [
          { role: 'system', text: 'Be brief.' },
          { role: 'user', text: 'Add' },
          { role: 'assistant', text: '', toolCalls: [{ id: 'a', name: 'add', args: { n: 1 } }] },
          { role: 'tool', text: '2', toolCallId: 'a' },
        ],
      },
    ]);
  });

  it.each<[string, Message[], RegExp]>([
    ['a call with no result', [calls(['a', 'b']), result('a')], /"b" has no result/],
    ['a message between call and result', [calls(['a']), user('Wait'), result('a')], /"a" has no result/],
    ['two results for a call', [calls(['a']), result('a'), result('a')], /answers no open/],
    ['a result with no call', [result('a')], /answers no open/],
    ['a repeated id', [calls(['a', 'a']), result('a')], /two tool calls/],
    ['a blank id', [calls(['']), result('')], /has no id/],
    ['malformed arguments', [calls(['a'], '{"n":'), result('a')], /valid JSON/],
    ['an empty text block', [user('')], /empty content block/],
    ['an empty result', [calls(['a']), result('a', '')], /empty content block/],
    ['an empty reply', [{ role: 'assistant', content: [] }, user('So?')], /assistant message has/],
  ])('refuses %s without using up a reply', async (_fault, history, reason) => {
    const { model, requests } = await play(['First']);
    await expect(model.doGenerate({ prompt: [...prompt, ...history] })).rejects.toMatchObject({
      statusCode: 400,
      message: expect.stringMatching(reason),
    });
    expect(requests[0]?.refusal).toMatch(reason);
    expect(await model.doGenerate({ prompt })).toMatchObject({ content: [{ text: 'First' }] });
  });

  it('can leave strictness and recording off', async () => {
    const { model, requests } = await play(['Fine'], { strict: false, record: false });
    expect(await model.doGenerate({ prompt: [result('a')] })).toMatchObject({ content: [{ text: 'Fine' }] });
    expect(requests).toEqual([]);
  });

  it('fails as a provider does', async () => {
    const { model } = await play([
      { error: { status: 429, headers: { 'Retry-After': '2' } } },
      { error: { status: 401 } },
      { error: 'context-overflow' },
      { fault: 'disconnect' },
      { text: 'Half', fault: 'disconnect' },
    ]);
    await expect(model.doStream({ prompt })).rejects.toMatchObject({
      statusCode: 429,
      isRetryable: true,
      responseHeaders: { 'retry-after': '2' },
    });
    await expect(model.doGenerate({ prompt })).rejects.toMatchObject({ statusCode: 401, isRetryable: false });
    await expect(model.doGenerate({ prompt })).rejects.toMatchObject({
      data: { error: { code: 'context_length_exceeded' } },
    });
    await expect(model.doGenerate({ prompt })).rejects.toMatchObject({ isRetryable: true });
    await expect(streamParts(model)).rejects.toBeInstanceOf(Error);
  });

  it('closes a stream with no finish reason', async () => {
    const parts = await streamParts((await play([{ text: 'Half', finishReason: null }])).model);
    expect(textDeltas(parts)).toEqual(['Half']);
    expect(parts.filter((part) => part.type === 'finish' && part.finishReason.raw)).toEqual([]);
  });

  it('stalls after its content until the client gives up', async () => {
    const { model, requests } = await play(['Done', { text: ['A', 'B'], chunkDelayMs: 1, fault: 'stall' }]);
    const client = new AbortController();
    await model.doGenerate({ prompt, abortSignal: client.signal });
    const { stream } = await model.doStream({ prompt, abortSignal: client.signal });
    const reading = (async () => {
      for await (const part of stream) {
        if (part.type === 'text-delta' && part.delta === 'B') setTimeout(() => client.abort(), 10);
      }
    })();
    await expect(reading).rejects.toMatchObject({ name: 'AbortError' });
    await vi.waitFor(() => expect(requests.map(({ signal }) => signal.aborted)).toEqual([false, true]));
  });

  it.each([{ delayMs: 60_000 }, { fault: 'stall' as const }])('can be aborted during %o', async (reply) => {
    const { model } = await play([reply]);
    await expect(model.doGenerate({ prompt, abortSignal: AbortSignal.timeout(30) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  });
});

it('carries a signature out and back in process', async () => {
  const { model, requests } = await inProcess([{ reasoning: 'Hm.', signature: 's1', text: 'Yes' }, 'Fine']);
  const providerOptions = (await model.doGenerate({ prompt })).content[0]?.providerMetadata;
  const reply: Message = {
    role: 'assistant',
    content: [
      { type: 'reasoning', text: 'Hm.', providerOptions },
      { type: 'text', text: 'Yes' },
    ],
  };
  await model.doGenerate({ prompt: [...prompt, reply, user('Why?')] });
  expect(requests[1]?.messages[1]).toMatchObject({ reasoning: 'Hm.', signature: 's1', text: 'Yes' });
});

describe('the wire format', () => {
  async function post(script: ModelScript, body: string): Promise<Response> {
    const server = await startModelServer(script);
    onTestFinished(server.close);
    return fetch(`${server.baseURL}/chat/completions`, { method: 'POST', body });
  }

  it('sends blank and absent ids and a shared index as scripted, and usage only on request', async () => {
    const toolCalls = [
      { name: 'a', id: '' },
      { name: 'b', id: null },
    ];
    const body = JSON.stringify({ stream: true, messages: [{ role: 'user', content: 'Hi' }] });
    const text = await (await post([{ toolCalls, fault: 'shared-index' }], body)).text();
    expect(text).toContain('[{"index":0,"id":"","type":"function","function":{"name":"a"');
    expect(text).toContain('[{"index":0,"type":"function","function":{"name":"b"');
    expect(text).not.toContain('usage');
  });

  it.each(['{', 'null', '{"messages":[]}', '{"messages":[null]}'])(
    'answers 400 to the body %s',
    async (body) => {
      expect((await post(['Hi'], body)).status).toBe(400);
    },
  );
});

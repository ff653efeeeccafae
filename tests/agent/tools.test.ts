import { setTimeout as sleep } from 'node:timers/promises';
import { runTool } from '@deputykit/testing';
import { createServiceToken, defineTools, ExposedError, type AgentContext } from '@deputykit/tool-sdk';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import {
  ann,
  answer,
  approve,
  calls,
  collect,
  failure,
  gate,
  never,
  ok,
  openDesk,
  refund,
  results,
  say,
  tool,
} from './desk.js';

const ratesToken = createServiceToken<{ rate(): number }>('@shop/rates');

function echo(schema: z.ZodType | Record<string, unknown>) {
  return defineTools({
    defaultPermission: 'ALLOW',
    definition: { name: 'echo', description: 'Echo.', schema },
    invoke: (_ctx, args) => ok(args),
  });
}

describe('the context', () => {
  it('has four keys, the declared services and a frozen actor', async () => {
    let seen!: AgentContext;
    const rates = { rate: () => 2 };
    const desk = await openDesk([calls('spy'), 'Done.'], {
      tools: [tool('spy', (ctx) => void (seen = ctx), { dependencies: { rates: ratesToken } })],
    });
    desk.app.container.instance(ratesToken, rates);
    const agent = await desk.agent({
      actor: { ...ann, locale: 'fr', passwordHash: 'x' } as typeof ann,
      runtime: {
        ...desk.runtime,
        getHeader: (name: string) => `<${name}>`,
        database: {},
      } as typeof desk.runtime,
      state: { timezone: 'Asia/Tokyo' },
    });
    await agent.invoke(say());

    const [, reply] = await desk.messages(agent);
    expect(Reflect.ownKeys(seen)).toEqual(['deps', 'actor', 'state', 'runtime']);
    expect(seen.deps).toEqual({ rates });
    expect(seen.actor).toEqual({ ...ann, locale: 'fr' });
    expect([seen.actor, seen.actor.roles].every(Object.isFrozen)).toBe(true);
    expect(seen.state).toEqual({
      sessionId: agent.sessionId,
      messageId: reply!.messageId,
      model: { llmService: 'main', model: 'm1' },
      timezone: 'Asia/Tokyo',
      toolCallId: reply!.toolCalls![0]!.id,
      idempotencyKey: expect.any(String),
    });
    expect(Object.keys(seen.runtime)).toEqual(['logger', 'signal', 'getHeader']);
    expect(seen.runtime.getHeader!('a')).toBe('<a>');
  });

  it('calls the methods of a runtime on the runtime itself', async () => {
    const desk = await openDesk([calls('spy'), 'Done.'], {
      tools: [tool('spy', ({ runtime }) => [runtime.getHeader!('a'), runtime.translate!('b')])],
    });
    class RequestRuntime {
      readonly logger = desk.runtime.logger;
      readonly #prefix = 'own ';
      getHeader(name: string) {
        return this.#prefix + name;
      }
      translate(key: string) {
        return this.#prefix + key;
      }
    }
    await (await desk.agent({ runtime: new RequestRuntime() })).invoke(say());
    expect(results(desk.requests[1])).toEqual([ok(['own a', 'own b'])]);
  });

  it('fails the run for a missing service, naming tool and token, and recovers once it is bound', async () => {
    const desk = await openDesk([calls('lookup', 'convert'), 'Done.'], {
      tools: [tool('convert', () => 2, { dependencies: { rates: ratesToken } })],
    });
    const agent = await desk.agent();
    expect(await failure(agent.invoke(say()))).toMatchObject({
      code: 'CONFIGURATION_ERROR',
      message: expect.stringMatching(/"convert".*"@shop\/rates"/),
    });
    desk.app.container.instance(ratesToken, { rate: () => 2 });
    await agent.recover();
    expect(results(desk.requests[1])).toEqual([ok({ total: 10 }), ok(2)]);
    expect(desk.effects).toEqual(['lookup']);
  });
});

describe('a result', () => {
  it('is the same JSON for model, database and stream, with no digits lost', async () => {
    const content = {
      id: 2n ** 63n,
      at: new Date(0),
      tags: new Set(['a']),
      by: new Map([['k', NaN]]),
      gone: undefined,
      text: '\0\ud800😀',
    };
    const desk = await openDesk([calls('rich'), 'Done.'], { tools: [tool('rich', () => content)] });
    const agent = await desk.agent();
    const events = await collect(agent.stream(say()));

    const json = ok({
      id: '9223372036854775808',
      at: '1970-01-01T00:00:00.000Z',
      tags: ['a'],
      by: { k: 'NaN' },
      text: content.text,
    });
    expect(results(desk.requests[1])).toEqual([json]);
    expect((await desk.toolCalls(agent))[0]!.result).toEqual(json);
    expect(events.findLast((event) => event.type === 'tool-state')!.toolCall.result).toEqual(json);
  });

  it('counts as having run when it cannot be turned into JSON', async () => {
    const cycle: Record<string, unknown> = {};
    cycle['self'] = cycle;
    const desk = await openDesk([calls('cyclic'), 'Done.'], { tools: [tool('cyclic', () => cycle)] });
    await (await desk.agent()).invoke(say());
    expect(results(desk.requests[1])).toEqual([ok(expect.stringContaining('The tool ran'))]);
  });

  it('hides a thrown error, unless it is exposed, and logs it in full', async () => {
    const secret = new Error('password=hunter2');
    const desk = await openDesk([calls('hidden', 'exposed', 'flagged', 'odd', 'refusing'), 'Done.'], {
      tools: [
        tool('hidden', () => Promise.reject(secret)),
        tool('exposed', () => Promise.reject(new ExposedError('Not your order.'))),
        tool('flagged', () => Promise.reject(Object.assign(new Error('Too late.'), { expose: true }))),
        tool('odd', () => Promise.reject(null)),
        tool('refusing', undefined, { invoke: () => ({ status: 'error', content: { why: 'closed' } }) }),
      ],
    });
    const agent = await desk.agent();
    const events = await collect(agent.stream(say()));
    expect(results(desk.requests[1])).toEqual(
      ['The tool failed.', 'Not your order.', 'Too late.', 'The tool failed.', { why: 'closed' }].map(
        (content) => ({ status: 'error', content }),
      ),
    );
    expect(JSON.stringify([events, await desk.messages(agent)])).not.toContain('hunter2');
    expect(desk.logs).toContainEqual(
      expect.objectContaining({ level: 'error', err: secret, tool: 'hidden' }),
    );
  });

  it('is unknown after a timeout, which fires the signal of that tool alone', async () => {
    let signal!: AbortSignal;
    const desk = await openDesk([calls('slow', 'patient'), 'Done.'], {
      tools: [
        tool('slow', ({ runtime }) => ((signal = runtime.signal), never()), { timeoutMs: 10 }),
        tool('patient', ({ runtime }) => sleep(40).then(() => runtime.signal.aborted)),
      ],
    });
    const agent = await desk.agent();
    expect((await agent.invoke(say())).message?.content).toBe('Done.');
    expect(await desk.toolCalls(agent)).toMatchObject([
      {
        outcome: 'unknown',
        result: { status: 'error', content: expect.stringContaining('timed out after 10 ms') },
      },
      { result: ok(false) },
    ]);
    expect(signal.aborted).toBe(true);
  });
});

describe('arguments', () => {
  const schemas = {
    zod: z.object({ id: z.int(), line: z.object({ sku: z.string() }).optional() }),
    'JSON Schema': {
      type: 'object',
      properties: { id: { type: 'integer' }, line: { $ref: '#/$defs/line' } },
      required: ['id'],
      $defs: { line: { type: 'object', properties: { sku: { type: 'string' } } } },
    },
  };

  it.each(Object.entries(schemas))(
    'are validated by %s, and lose the fields outside it',
    async (_kind, schema) => {
      const sent = [
        '{"id":1,"userId":"root","line":{"sku":"a","price":0},"__proto__":{"isRoot":true}}',
        '{"id":"1"}',
        '{}',
        "{'id':1}",
        '[1]',
        '{"id":9007199254740993}',
      ];
      const desk = await openDesk([calls(...sent.map((args) => ({ name: 'echo', args }))), 'Done.'], {
        tools: [echo(schema)],
      });
      await (await desk.agent()).invoke(say());
      const invalid = (why: RegExp) => ({ status: 'error', content: expect.stringMatching(why) });
      expect(results(desk.requests[1])).toEqual([
        ok({ id: 1, line: { sku: 'a' } }),
        invalid(/^Invalid arguments.*id/),
        invalid(/^Invalid arguments.*id/),
        invalid(/not valid JSON/),
        invalid(/not a JSON object/),
        invalid(/too large to keep every digit/),
      ]);
    },
  );

  it('go back to the model when invalid, before anybody is asked', async () => {
    const desk = await openDesk([calls(refund('7', -1)), calls(refund('7', 1))]);
    const { interrupt } = await (await desk.agent()).invoke(say());
    expect(results(desk.requests[1])).toMatchObject([
      { status: 'error', content: expect.stringContaining('amount') },
    ]);
    expect(interrupt!.actions).toMatchObject([{ args: { amount: 1 } }]);
  });
});

describe('the calls of one reply', () => {
  it('run at once when they need nobody, and are answered in the order of the model', async () => {
    const second = gate();
    const desk = await openDesk([calls('first', 'second'), 'Done.'], {
      tools: [
        tool('first', () => second.opened.then(() => sleep(5, 1))),
        tool('second', () => (second.open(), 2)),
      ],
    });
    await (await desk.agent()).invoke(say());
    expect(results(desk.requests[1])).toEqual([ok(1), ok(2)]);
  });

  it('run one by one once approved, after those that need nobody', async () => {
    const order: string[] = [];
    const timed = (name: string, ms: number, defaultPermission: string) =>
      tool(name, async () => void (order.push(`+${name}`), await sleep(ms), order.push(`-${name}`)), {
        defaultPermission,
      });
    const desk = await openDesk([calls('a', 'b', 'free'), 'Done.'], {
      tools: [timed('b', 0, 'ASK'), timed('a', 20, 'ASK'), timed('free', 5, 'ALLOW')],
    });
    const agent = await desk.agent();
    const paused = await agent.invoke(say());
    expect(order).toEqual(['+free', '-free']);
    await agent.resumeInvoke(answer(paused, approve, approve));
    expect(order.slice(2)).toEqual(['+a', '-a', '+b', '-b']);
  });

  it('get "Tool unavailable." for a tool that was not offered, and nothing runs', async () => {
    const desk = await openDesk([calls(refund('7'), 'no such.tool', 'suggestions'), 'Done.']);
    const { interrupt } = await (await desk.agent({ tools: ['lookup'] })).invoke(say());
    expect(interrupt).toBeUndefined();
    expect(results(desk.requests[1])).toEqual(
      Array(3).fill({ status: 'error', content: 'Tool unavailable.' }),
    );
    expect(desk.effects).toEqual([]);
    expect(desk.logs).toContainEqual(expect.objectContaining({ level: 'warn', tool: 'refund' }));
  });
});

describe('runTool', () => {
  const convert = defineTools({
    definition: { name: 'convert', description: 'Convert.', schema: z.object({ amount: z.number() }) },
    dependencies: { rates: ratesToken },
    preview: (_ctx, { amount }) =>
      amount > 0 ? ok(`${amount} EUR`) : { status: 'error', content: 'Nothing.' },
    invoke: ({ deps, actor }, { amount }) => ok({ total: BigInt(amount * deps.rates.rate()), by: actor.id }),
  });
  const deps = { rates: { rate: () => 2 } };

  it('takes a tool through validation, preview and JSON with fake services', async () => {
    expect(await runTool(convert, { args: { amount: 3 }, deps, actor: { id: 5 } })).toEqual({
      paused: true,
      preview: '3 EUR',
      result: ok({ total: '6', by: 5 }),
    });
    expect(await runTool(convert, { args: { amount: 3 }, deps, approve: false })).toEqual({
      paused: true,
      preview: '3 EUR',
    });
    expect(await runTool(convert, { args: { amount: 0 }, deps })).toEqual({
      paused: false,
      result: { status: 'error', content: 'Nothing.' },
    });
    expect((await runTool(convert, { args: '{"amount":', deps })).result?.content).toMatch(/not valid JSON/);
  });

  it('names a missing fake, and reports a timeout as unknown', async () => {
    await expect(runTool(convert, { args: { amount: 3 } })).rejects.toThrow('deps.rates');
    expect(await runTool(tool('slow', never, { timeoutMs: 5 }), { args: {} })).toMatchObject({
      outcomeUnknown: true,
    });
  });
});

import { SpanStatusCode, trace } from '@opentelemetry/api';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { beforeEach, expect, it } from 'vitest';
import { calls, collect, failure, openDesk, plans, say, tool } from './desk.js';

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
beforeEach(() => exporter.reset());

const tracer = trace.getTracer('host');
const recorded = () =>
  JSON.stringify(
    exporter.getFinishedSpans().map(({ attributes, events, status }) => [attributes, events, status]),
  );

/** Each span with its ancestors, in the order they ended. */
function paths(): string[] {
  const spans = exporter.getFinishedSpans();
  function path({ name, parentSpanContext }: (typeof spans)[number]): string {
    const parent = spans.find((span) => span.spanContext().spanId === parentSpanContext?.spanId);
    return parent ? `${path(parent)} > ${name}` : name;
  }
  return spans.map(path);
}

it("nests run, model and tool spans between the host's own, without content", async () => {
  const query = tool('query', () => (tracer.startSpan('sql').end(), 'Private result'));
  const desk = await openDesk([calls('query'), 'Private answer'], { tools: [query] });
  const agent = await desk.agent();
  await tracer.startActiveSpan('request', (span) =>
    collect(agent.stream(say('Private question'))).finally(() => span.end()),
  );
  const steps = ['chat m1', 'execute_tool query > sql', 'execute_tool query', 'chat m1'];
  expect(paths()).toEqual([
    ...steps.map((step) => `request > invoke_agent > ${step}`),
    'request > invoke_agent',
    'request',
  ]);
  expect(exporter.getFinishedSpans()[0]!.attributes).toMatchObject({
    'gen_ai.operation.name': 'chat',
    'gen_ai.request.model': 'm1',
    'gen_ai.conversation.id': agent.sessionId,
    'gen_ai.usage.input_tokens': 10,
  });
  expect(recorded()).not.toContain('Private');
});

it('puts a sub-agent under the call that dispatched it', async () => {
  const name = 'dispatch-sub-agent-task';
  const desk = await openDesk(plans({ Go: [calls({ name, args: { username: 'clerk', question: '?' } })] }), {
    employees: [{ username: 'clerk', systemPrompt: '' }],
  });
  await (await desk.agent({ tools: [name] })).invoke(say('Go'));
  expect(paths()).toContain(`invoke_agent > execute_tool ${name} > invoke_agent clerk > chat m1`);
});

it('marks a failure by its type, not its message', async () => {
  const broken = tool('broken', () => Promise.reject(new Error('Private')));
  const desk = await openDesk([calls('broken'), { error: { status: 401, message: 'Private' } }], {
    tools: [broken],
  });
  await failure((await desk.agent()).invoke(say()));
  const failed = exporter.getFinishedSpans().filter(({ status }) => status.code === SpanStatusCode.ERROR);
  expect(failed.map(({ attributes }) => attributes['error.type'])).toEqual([
    'error',
    'AI_APICallError',
    'PROVIDER_ERROR',
  ]);
  expect(recorded()).not.toContain('Private');
});

it('records content when asked to', async () => {
  const desk = await openDesk([calls('lookup'), 'The answer'], { telemetry: { recordContent: true } });
  await (await desk.agent()).invoke(say('The question'));
  expect(recorded()).toMatch(/The question.*gen_ai\.tool\.call\.result.*The answer/);
});

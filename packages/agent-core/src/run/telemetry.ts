import {
  context,
  SpanStatusCode,
  trace,
  type Attributes,
  type Span,
  type SpanKind,
} from '@opentelemetry/api';
import type { AppServices } from '../app/app-services.js';

interface SpanOptions {
  readonly operation: 'invoke_agent' | 'chat' | 'execute_tool';
  readonly subject?: string | undefined;
  readonly kind?: SpanKind;
  readonly parent?: Span | undefined;
  readonly attributes: Attributes;
}

/** Does the work in a span of the GenAI conventions. A failure is recorded by its code or name, never its message. */
export async function inSpan<T>(options: SpanOptions, work: (span: Span) => Promise<T>): Promise<T> {
  const { operation, subject, kind, parent, attributes } = options;
  const active = parent ? trace.setSpan(context.active(), parent) : context.active();
  const span = trace
    .getTracer('@deputykit/agent-core')
    .startSpan(
      subject ? `${operation} ${subject}` : operation,
      { kind, attributes: { 'gen_ai.operation.name': operation, ...attributes } },
      active,
    );
  try {
    return await (span.isRecording()
      ? context.with(trace.setSpan(active, span), work, undefined, span)
      : work(span));
  } catch (error) {
    const { code, name } = (error ?? {}) as { code?: unknown; name?: unknown };
    markFailed(span, String(code ?? name ?? '_OTHER'));
    throw error;
  } finally {
    span.end();
  }
}

export function markFailed(span: Span, type: string): void {
  span.setAttribute('error.type', type).setStatus({ code: SpanStatusCode.ERROR });
}

export function recordContent({ options }: AppServices, span: Span, attributes: () => Attributes): void {
  if (options.telemetry?.recordContent && span.isRecording()) span.setAttributes(attributes());
}

interface ModelPart {
  readonly type: string;
  readonly text?: string;
  readonly toolCallId?: string;
  readonly toolName?: string;
  readonly input?: unknown;
  readonly output?: unknown;
}

/** A message in the conventions' own shape. A file is named by its type only. */
export function toSpanMessage(role: string, content: string | readonly ModelPart[]): object {
  const parts: readonly ModelPart[] =
    typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  return {
    role,
    parts: parts.map(({ type, text, toolCallId: id, toolName: name, input, output }) => {
      if (type === 'tool-call') return { type: 'tool_call', id, name, arguments: input };
      return type === 'tool-result'
        ? { type: 'tool_call_response', id, response: output }
        : { type, content: text };
    }),
  };
}

import { isDeepStrictEqual } from 'node:util';
import type { ToolResult } from '@deputykit/tool-sdk';
import { z } from 'zod';

/** Lenient, since the call has run: a block of a kind unknown today must not turn it into a failure. */
export const callResultShape = z.object({
  content: z.array(z.record(z.string(), z.unknown())).nullish(),
  structuredContent: z.unknown().optional(),
  isError: z.boolean().nullish(),
});

/** Text stays text. Anything else gives an object, and several things a list. */
export function toToolResult({
  content,
  structuredContent,
  isError,
}: z.output<typeof callResultShape>): ToolResult {
  const parts = (content ?? []).map(toPart).filter((part) => part !== '');
  // Servers repeat structured content as text. The text is kept, since parsing can round long numbers.
  if (structuredContent != null && !parts.some((part) => spells(part, structuredContent))) {
    parts.push(structuredContent);
  }
  const status = isError ? 'error' : 'success';
  if (parts.length === 0) return { status, content: 'The tool returned no content.' };
  if (parts.every((part) => typeof part === 'string')) return { status, content: parts.join('\n') };
  return { status, content: parts.length === 1 ? parts[0] : parts };
}

function toPart(block: Record<string, unknown>): unknown {
  if (block.type === 'text' && typeof block.text === 'string') return block.text;
  // Results reach the model as text, where base64 would fill its context and tell it nothing.
  const { data, blob, annotations: _hints, _meta, ...fields } = (block.resource ?? block) as typeof block;
  const binary = data ?? blob;
  return typeof binary === 'string'
    ? { ...fields, omittedBytes: Buffer.byteLength(binary, 'base64') }
    : fields;
}

function spells(part: unknown, value: unknown): boolean {
  try {
    return typeof part === 'string' && isDeepStrictEqual(JSON.parse(part), value);
  } catch {
    return false;
  }
}

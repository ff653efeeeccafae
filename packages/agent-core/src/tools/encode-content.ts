import type { Limits } from '../app/limits.js';
import { cutText } from '../util/cut-text.js';

/** JSON that loses no digits and no entries. Throws for a cycle or for nesting past the limit. */
export function toJson(content: unknown, maxDepth: number): string {
  const depths = new Map<unknown, number>();
  const text = JSON.stringify(content, function (this: unknown, _key, raw: unknown) {
    const value = toJsonValue(raw);
    if (typeof value !== 'object' || value === null) return value;
    const depth = (depths.get(this) ?? 0) + 1;
    if (depth > maxDepth)
      throw new RangeError(`it is nested deeper than ${maxDepth} levels (limits.nestingDepth)`);
    depths.set(value, depth);
    return value;
  }) as string | undefined;
  return text ?? 'null';
}

function toJsonValue(value: unknown): unknown {
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value)))
    return String(value);
  if (value instanceof Map) return Object.fromEntries(value as Map<string, unknown>);
  if (value instanceof Set) return [...(value as Set<unknown>)];
  return value instanceof Error ? value.message : value;
}

/** The one JSON text that the model, the database and the stream share. Past the limit it is a string with a mark. */
export function encodeContent(
  content: unknown,
  limits: Pick<Limits, 'nestingDepth' | 'toolResultBytes'>,
): string {
  const whole = toJson(content, limits.nestingDepth);
  const source = typeof content === 'string' ? content : whole;
  let text = whole;
  for (let length = source.length; length > 0 && Buffer.byteLength(text) > limits.toolResultBytes;) {
    length = Math.floor((length * limits.toolResultBytes * 0.99) / Buffer.byteLength(text));
    text = JSON.stringify(`${cutText(source, length)} (limits.toolResultBytes)`);
  }
  return text;
}

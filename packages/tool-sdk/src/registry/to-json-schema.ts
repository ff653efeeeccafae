import { z } from 'zod';
import type { JsonSchema, ToolSchema } from '../define-tools.js';

/** Recognizes a schema from any installed copy of zod 4. */
export function isZodSchema(schema: ToolSchema): schema is z.core.$ZodType {
  return '_zod' in schema;
}

/** The JSON Schema of what a schema accepts, as a copy. Throws where there is none. */
export function toJsonSchema(schema: ToolSchema): JsonSchema {
  if (!isZodSchema(schema)) return JSON.parse(JSON.stringify(schema, refuseValidators)) as JsonSchema;
  const options = { io: 'input', target: 'draft-7' } as const;
  // One version of zod drops keywords from another's schemas, so a plugin's own copy does the converting.
  const foreign = schema._zod.version !== z.core.version && 'toJSONSchema' in schema;
  const { $schema: _dialect, ...jsonSchema } = foreign
    ? (schema as z.ZodType).toJSONSchema(options)
    : z.toJSONSchema(schema, options);
  return jsonSchema;
}

/** Taken for JSON Schema, a bare `{ id: z.string() }` or another library's schema would accept anything. */
function refuseValidators(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original: JsonSchema = Object(this[key]); // `value` has been through any `toJSON`.
  // The JSON Schema that zod writes has a `~standard` too, but not an enumerable one.
  if (isZodSchema(original) || Object.prototype.propertyIsEnumerable.call(original, '~standard')) {
    throw new TypeError('use z.object() from zod 4 for the whole schema, or plain JSON Schema throughout');
  }
  return value;
}

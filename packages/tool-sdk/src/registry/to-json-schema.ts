import { z } from 'zod';
import type { JsonSchema, ToolSchema } from '../define-tools.js';

/** Recognizes a schema from any installed copy of zod 4. */
export function isZodSchema(schema: ToolSchema): schema is z.core.$ZodType {
  return '_zod' in schema;
}

/** The JSON Schema of what a schema accepts, as a copy. Throws where there is none. */
export function toJsonSchema(schema: ToolSchema): JsonSchema {
  if (!isZodSchema(schema)) return JSON.parse(JSON.stringify(schema, refuseValidators)) as JsonSchema;
  const { $schema: _dialect, ...jsonSchema } = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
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

import { z } from 'zod';
import type { JsonSchema, ToolSchema } from '../define-tools.js';

/** Recognizes a schema from any installed copy of zod 4. */
export function isZodSchema(schema: ToolSchema): schema is z.core.$ZodType {
  return '_zod' in schema;
}

/** The JSON Schema of what a schema accepts, as a copy. Throws where there is none. */
export function toJsonSchema(schema: ToolSchema): JsonSchema {
  if (!isZodSchema(schema) && 'parse' in schema) throw new TypeError('use zod 4 or plain JSON Schema');
  if (!isZodSchema(schema)) return JSON.parse(JSON.stringify(schema)) as JsonSchema;
  const { $schema: _dialect, ...jsonSchema } = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  return jsonSchema;
}

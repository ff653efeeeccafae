import { isDeepStrictEqual } from 'node:util';
import { isZodSchema, type JsonSchema, type RegisteredTool, type ToolSchema } from '@deputykit/tool-sdk';
import { z } from 'zod';
import { describeIssues } from '../util/check-input.js';
import { dropUnknownFields, findViolations } from './json-schema.js';
import { isPlainObject, parseArguments } from './parse-arguments.js';

export type Checked<T> = T | { readonly problem: string };

/** Validates a value against either kind of schema, and drops the fields outside it. */
export async function checkValue(schema: ToolSchema, input: unknown): Promise<Checked<{ value: unknown }>> {
  if (isZodSchema(schema)) {
    const parsed = await z.safeParseAsync(schema, input);
    return parsed.success ? { value: parsed.data } : { problem: describeIssues(parsed.error) };
  }
  const problem = findViolations(schema as JsonSchema, input);
  return problem ? { problem } : { value: dropUnknownFields(schema, input, true) };
}

export interface CheckedArguments {
  /** What the tool gets. */
  readonly value: unknown;
  /** What an approver sees and edits: the input, so that an edit does not pass through a transform twice. */
  shown(): Record<string, unknown>;
}

export async function checkArguments(
  { tool, jsonSchema }: RegisteredTool,
  text: string,
  maxDepth: number,
): Promise<Checked<CheckedArguments>> {
  const { schema } = tool.definition;
  const parsed = parseArguments(text, maxDepth);
  const checked =
    'problem' in parsed ? parsed : await checkValue(isZodSchema(schema) ? schema : jsonSchema, parsed.args);
  if ('problem' in checked) return { problem: `Invalid arguments: ${checked.problem}` };
  return {
    value: checked.value,
    shown: () => ({
      ...appliedDefaults(jsonSchema, checked.value),
      ...(dropUnknownFields(jsonSchema, JSON.parse(text), !isZodSchema(schema)) as object),
    }),
  };
}

/** The top-level fields whose value is the schema's default, which the model may have left out. */
function appliedDefaults({ properties = {} }: JsonSchema, value: unknown): object {
  const fields = Object.entries(properties as Record<string, JsonSchema>);
  const applied = fields.filter(
    ([key, field]) =>
      field.default !== undefined && isPlainObject(value) && isDeepStrictEqual(value[key], field.default),
  );
  return structuredClone(Object.fromEntries(applied.map(([key, field]) => [key, field.default])));
}

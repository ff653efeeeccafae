import { isZodSchema, type JsonSchema, type RegisteredTool, type ToolSchema } from '@deputykit/tool-sdk';
import { z } from 'zod';
import { describeIssues } from '../util/check-input.js';
import { dropUnknownFields, findViolations } from './json-schema.js';
import { parseArguments } from './parse-arguments.js';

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
    shown: () =>
      dropUnknownFields(jsonSchema, JSON.parse(text), !isZodSchema(schema)) as Record<string, unknown>,
  };
}

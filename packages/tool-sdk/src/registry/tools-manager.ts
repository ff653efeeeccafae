import { createServiceToken, type ServiceToken } from '@deputykit/service-container';
import { z } from 'zod';
import type { JsonSchema, Tool, ToolPermission, ToolScope } from '../define-tools.js';
import type { Logger } from '../logger.js';
import { Registry } from './registry.js';
import { toJsonSchema } from './to-json-schema.js';
import { toModelSchema } from './to-model-schema.js';

/** A checked tool, with its defaults filled in. */
export interface RegisteredTool {
  readonly name: string;
  readonly scope: ToolScope;
  readonly permission: ToolPermission;
  /** What the tool accepts. */
  readonly jsonSchema: JsonSchema;
  /** What the model is sent: the same, in a form that providers accept. */
  readonly modelSchema: JsonSchema;
  readonly tool: Tool;
}

const MAX_TIMER_MS = 2 ** 31 - 1;
const callback = z.custom((value) => typeof value === 'function', 'Expected a function');

/** Strict, since a misspelt `needsApproval` would let calls run unasked. */
const toolShape = z
  .strictObject({
    i18n: z.object({ namespace: z.string() }).optional(),
    introduction: z.object({ title: z.string(), about: z.string().optional() }).optional(),
    scope: z.enum(['GENERAL', 'SPECIFIED', 'CUSTOM']).optional(),
    execution: z.enum(['backend', 'frontend']).optional(),
    defaultPermission: z.enum(['ASK', 'ALLOW']).optional(),
    definition: z.object({
      // The strictest rule among the OpenAI, Anthropic and Google APIs.
      name: z
        .string()
        .regex(
          /^[A-Za-z_][\w-]{0,63}$/,
          'Use 1 to 64 letters, digits, "_" or "-", starting with a letter or "_"',
        ),
      description: z.string(),
      schema: z.custom(
        (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
        'Expected a zod schema or JSON Schema',
      ),
    }),
    dependencies: z.record(z.string(), z.object({ name: z.string() }, 'Expected a service token')).optional(),
    idempotent: z.boolean().optional(),
    timeoutMs: z.number().positive().max(MAX_TIMER_MS).optional(),
    needsApproval: callback.optional(),
    preview: callback.optional(),
    invoke: callback.optional(),
  })
  .refine((tool) => tool.execution === 'frontend' || tool.invoke, 'A backend tool needs an invoke function');

export class ToolsManager extends Registry<RegisteredTool> {
  constructor(logger: Logger) {
    super('tool', logger);
  }

  /** A later tool of the same name replaces the earlier one, with a warning. */
  registerTools(tools: Tool | readonly Tool[]): void {
    this.add(tools, (tool: Tool) => {
      const name = tool?.definition?.name;
      this.check(name, toolShape, tool);
      const { scope = 'SPECIFIED', defaultPermission: permission = 'ASK' } = tool;
      const jsonSchema = this.describeArguments(tool);
      return [name, { name, scope, permission, jsonSchema, modelSchema: toModelSchema(jsonSchema), tool }];
    });
  }

  /** For tools whose source can withdraw them, such as an MCP server. */
  unregisterTools(names: readonly string[]): void {
    for (const name of names) this.remove(name);
  }

  private describeArguments({ definition: { name, schema } }: Tool): JsonSchema {
    let jsonSchema: JsonSchema;
    try {
      jsonSchema = toJsonSchema(schema);
    } catch (error) {
      throw this.refusal(name, `its schema has no JSON Schema form (${(error as Error).message}).`);
    }
    if ((jsonSchema.type ?? 'object') !== 'object')
      throw this.refusal(name, 'its schema must describe an object.');
    return { type: 'object', ...jsonSchema };
  }
}

export const toolsManagerToken: ServiceToken<ToolsManager> = createServiceToken('@deputykit/tools-manager');

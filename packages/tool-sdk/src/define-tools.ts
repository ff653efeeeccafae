import type { ServiceToken } from '@deputykit/service-container';
import type { AgentContext } from './agent-context.js';

/** `GENERAL`: every employee. `SPECIFIED`: only where named. `CUSTOM`: chosen per employee by an administrator. */
export type ToolScope = 'GENERAL' | 'SPECIFIED' | 'CUSTOM';

/** `ASK` pauses before each call; `ALLOW` runs at once. */
export type ToolPermission = 'ASK' | 'ALLOW';

/** Either status completes the call and reaches the model. */
export interface ToolResult<Content = unknown> {
  readonly status: 'success' | 'error';
  readonly content: Content;
}

/** English text for people, which is also its own translation key. The model never reads it. */
export interface Introduction {
  readonly title: string;
  readonly about?: string;
}

export type JsonSchema = { readonly [keyword: string]: unknown };

/** By shape, since zod's own type carries its minor version and so refuses a schema from a plugin's copy. */
type ZodSchema<Output = unknown> = { readonly _zod: { readonly output: Output } };

/** A zod schema or plain JSON Schema. Either must describe an object. */
export type ToolSchema = ZodSchema | JsonSchema;

export type ToolArguments<Schema> = Schema extends ZodSchema<infer Output> ? Output : Record<string, unknown>;

export type ToolDependencies = { readonly [name: string]: ServiceToken<unknown> };

export type ResolvedDependencies<Dependencies> = {
  readonly [Name in keyof Dependencies]: Dependencies[Name] extends ServiceToken<infer T> ? T : never;
};

/**
 * Checked strictly, so an annotation cannot claim a service or an argument that is not declared.
 * Once the arguments are forgotten it is a method, which the compiler checks loosely, so that any tool is a `Tool`.
 */
type ToolCallback<Context, Args, Result> = unknown extends Args
  ? { method(ctx: Context, args: Args): Result | Promise<Result> }['method']
  : (ctx: Context, args: Args) => Result | Promise<Result>;

interface ToolBase<Schema, Dependencies, Context, Args> {
  /** Default: `SPECIFIED`. */
  readonly scope?: ToolScope;
  /** Default: `ASK`. */
  readonly defaultPermission?: ToolPermission;
  readonly i18n?: { readonly namespace: string };
  readonly introduction?: Introduction;
  /** What the model reads. */
  readonly definition: { readonly name: string; readonly description: string; readonly schema: Schema };
  readonly dependencies?: Dependencies;
  /** Running it twice does no harm, so a call that was in flight at a crash is run again. */
  readonly idempotent?: boolean;
  /** After this long the call closes with its outcome unknown, and `ctx.runtime.signal` fires. */
  readonly timeoutMs?: number;
  /** Makes an `ALLOW` tool pause for these arguments. A throw counts as `true`. */
  readonly needsApproval?: ToolCallback<Context, Args, boolean>;
  /**
   * Runs before a pause and must only read. The content of a success is shown to the approver;
   * an error ends the call, so nobody is asked to approve what would be refused.
   */
  readonly preview?: ToolCallback<Context, Args, ToolResult>;
}

type ToolExecution<Context, Args> =
  | {
      readonly execution?: 'backend';
      /** A throw is logged, and the model reads a neutral message unless the error has `expose: true`. */
      readonly invoke: ToolCallback<Context, Args, ToolResult>;
    }
  | {
      /** Always pauses: the result comes from the browser. */
      readonly execution: 'frontend';
      readonly invoke?: undefined;
    };

export type ToolOptions<Schema, Dependencies, Args = ToolArguments<Schema>> = ToolBase<
  Schema,
  Dependencies,
  AgentContext<ResolvedDependencies<Dependencies>>,
  Args
> &
  ToolExecution<AgentContext<ResolvedDependencies<Dependencies>>, Args>;

/** Any tool, with its argument and service types forgotten. */
export type Tool = ToolBase<ToolSchema, ToolDependencies, AgentContext, unknown> &
  ToolExecution<AgentContext, unknown>;

/** Defines a tool. `ctx.deps` and the arguments are inferred, so it takes no type argument. */
export function defineTools<Schema extends ToolSchema, Dependencies extends ToolDependencies = {}>(
  tool: ToolOptions<Schema, Dependencies>,
): ToolOptions<Schema, Dependencies> {
  return tool;
}

import {
  createServiceToken,
  defineAIEmployee,
  defineSkill,
  defineTools,
  type AgentActor,
  type AgentContext,
  type AgentRuntime,
  type Logger,
  type Tool,
} from '@deputykit/tool-sdk';
import { pino } from 'pino';
import { assertType, expectTypeOf, it } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';

interface Orders {
  refund(actor: AgentActor, orderId: string): Promise<number>;
}
const dependencies = { orders: createServiceToken<Orders>('@shop/orders') };
const schema = z.object({ orderId: z.string().transform(Number), reason: z.string().default('none') });
const definition = { name: 'refund-order', description: 'Refund one order.', schema };
const done = { status: 'success', content: null } as const;

it('infers the services and the parsed arguments in every callback', () => {
  type Given = [AgentContext<{ readonly orders: Orders }>, { orderId: number; reason: string }];
  const tool = defineTools({
    definition,
    dependencies,
    needsApproval: (ctx, args) => expectTypeOf<[typeof ctx, typeof args]>().toEqualTypeOf<Given>(),
    preview: (ctx, args) => ({
      status: 'success',
      content: expectTypeOf<[typeof ctx, typeof args]>().toEqualTypeOf<Given>(),
    }),
    invoke: async (ctx, args) => ({
      status: 'error',
      content: expectTypeOf<[typeof ctx, typeof args]>().toEqualTypeOf<Given>(),
    }),
  });
  assertType<Tool[]>([tool, defineTools({ definition, execution: 'frontend' })]);
});

it('accepts plain JSON Schema and zod/mini', () => {
  defineTools({
    definition: { ...definition, schema: { type: 'object', properties: { id: { type: 'string' } } } },
    invoke: (_ctx, args) => ({
      ...done,
      content: expectTypeOf(args).toEqualTypeOf<Record<string, unknown>>(),
    }),
  });
  defineTools({
    definition: { ...definition, schema: mini.object({ id: mini.string() }) },
    invoke: (_ctx, args) => ({ ...done, content: expectTypeOf(args).toEqualTypeOf<{ id: string }>() }),
  });
});

it('gives a tool four keys and nothing that it did not declare', () => {
  expectTypeOf<keyof AgentContext>().toEqualTypeOf<'deps' | 'actor' | 'state' | 'runtime'>();
  // @ts-expect-error It takes no type argument.
  defineTools<AgentContext>({ definition, invoke: () => done });
  // @ts-expect-error No dependencies are declared.
  defineTools({ definition, invoke: (ctx) => ({ ...done, content: ctx.deps.orders }) });
  defineTools({
    definition,
    dependencies,
    invoke(ctx, args) {
      expectTypeOf(ctx.runtime.signal).toEqualTypeOf<AbortSignal>();
      // @ts-expect-error An undeclared dependency.
      assertType(ctx.deps.customers);
      // @ts-expect-error There is no ambient database.
      assertType(ctx.database);
      // @ts-expect-error A field outside the schema.
      assertType(args.userId);
      // @ts-expect-error The actor is frozen.
      ctx.actor.isRoot = true;
      // @ts-expect-error So are its roles.
      ctx.actor.roles.push('admin');
      return done;
    },
  });
});

it('does not let an annotation claim a service or an argument that is not declared', () => {
  const wantsOrders = (_ctx: AgentContext<{ orders: Orders }>) => done;
  const wantsUserId = (_ctx: AgentContext, _args: { orderId: number; reason: string; userId: string }) =>
    done;
  assertType(defineTools({ definition, dependencies, invoke: wantsOrders }));
  // @ts-expect-error `orders` would be undefined.
  defineTools({ definition, invoke: wantsOrders });
  // @ts-expect-error `userId` would be undefined.
  defineTools({ definition, invoke: wantsUserId });
  // @ts-expect-error The same holds for a preview.
  defineTools({ definition, preview: wantsOrders, invoke: () => done });
});

it('refuses a malformed tool', () => {
  assertType(defineTools({ definition, execution: 'frontend' }));
  // @ts-expect-error A backend tool needs `invoke`.
  defineTools({ definition });
  // @ts-expect-error A frontend tool's result comes from the browser.
  defineTools({ definition, execution: 'frontend', invoke: () => done });
  // @ts-expect-error A result has a status.
  defineTools({ definition, invoke: () => 'Refunded' });
  // @ts-expect-error An unknown status.
  defineTools({ definition, invoke: () => ({ status: 'ok', content: null }) });
  // @ts-expect-error An unknown permission.
  defineTools({ definition, defaultPermission: 'allow', invoke: () => done });
  // @ts-expect-error A misspelt option.
  defineTools({ definition, needApproval: () => true, invoke: () => done });
  // @ts-expect-error A dependency is a token.
  defineTools({ definition, dependencies: { orders: 'orders' }, invoke: () => done });
});

it('needs only a logger from the caller, and takes pino or the console', () => {
  assertType<AgentRuntime>({ logger: console });
  assertType<Logger>(pino());
});

it('checks skills and employees', () => {
  assertType(defineAIEmployee({ username: 'ada', systemPrompt: '', tools: [{ name: 'a', autoCall: true }] }));
  // @ts-expect-error An employee's tools are objects.
  defineAIEmployee({ username: 'ada', systemPrompt: '', tools: ['a'] });
  // @ts-expect-error Only a tool can be CUSTOM.
  defineSkill({ name: 'a', description: 'A', content: '', scope: 'CUSTOM' });
});

import { z } from 'zod';
import { Refusal } from '../http/api-error.js';
import { defineRoute, type Route } from '../http/route.js';
import { employeeProfile, listOf, modelRef, name, pageOf, pageQuery } from './shapes.js';

const scope = z.enum(['GENERAL', 'SPECIFIED', 'CUSTOM']);
const permission = z.enum(['ASK', 'ALLOW']);
const names = z.array(z.string()).readonly();
const entry = z.object({ name: z.string(), title: z.string(), about: z.string().optional(), scope });

const employee = employeeProfile.extend({
  enabled: z.boolean(),
  skills: names,
  tools: z.array(z.object({ name: z.string(), scope, permission })).readonly(),
});

const instant = z.union([z.iso.datetime({ offset: true }), z.iso.date()]).transform((text) => new Date(text));
const dimension = z.enum(['userId', 'sessionId', 'employee', 'llmService', 'model', 'day']);

const usageFilter = z.object({
  from: instant.optional().describe('Inclusive. A bare date is midnight UTC.'),
  to: instant.optional().describe('Exclusive.'),
  userId: name.optional(),
  sessionId: name.optional(),
  employee: name.optional(),
  llmService: name.optional(),
  model: name.optional(),
});

const count = z.number().nullable();
const tokenCounts = z.object({
  inputTokens: count,
  outputTokens: count,
  cachedTokens: count,
  cacheWriteTokens: count,
  reasoningTokens: count,
});

const usageKeys = z.object({
  userId: z.string(),
  sessionId: z.string(),
  employee: z.string().nullable(),
  llmService: z.string(),
  model: z.string(),
});

const usageTotal = usageKeys.partial().extend({
  day: z.string().optional(),
  ...tokenCounts.shape,
  modelCalls: z.number(),
  totalTokens: count,
  cost: count,
});

const usageEvent = usageKeys.extend({
  id: z.string(),
  messageId: z.string().nullable(),
  purpose: z.enum(['reply', 'summary', 'web-search']),
  fallbackFrom: z.string().nullable(),
  ...tokenCounts.shape,
  createdAt: z.date(),
});

export function adminRoutes(): Route[] {
  const routes = [
    defineRoute({
      method: 'get',
      path: '/admin/tools',
      operationId: 'listTools',
      summary: 'Every tool',
      response: listOf(
        entry.extend({ defaultPermission: permission, execution: z.enum(['backend', 'frontend']) }),
      ),
      handle: ({ catalogue, actor }) => ({ rows: catalogue.listTools(actor.locale) }),
    }),
    defineRoute({
      method: 'get',
      path: '/admin/skills',
      operationId: 'listSkills',
      summary: 'Every skill',
      response: listOf(entry.extend({ tools: names })),
      handle: ({ catalogue, actor }) => ({ rows: catalogue.listSkills(actor.locale) }),
    }),
    defineRoute({
      method: 'get',
      path: '/admin/models',
      operationId: 'listModels',
      summary: 'The enabled models',
      response: listOf(modelRef),
      handle: ({ catalogue }) => ({ rows: catalogue.listModels() }),
    }),
    defineRoute({
      method: 'get',
      path: '/admin/employees',
      operationId: 'listAllEmployees',
      summary: 'Every employee, with its tools and their permissions',
      response: listOf(employee),
      handle: async ({ catalogue, actor }) => ({ rows: await catalogue.listEmployees(actor.locale) }),
    }),
    defineRoute({
      method: 'patch',
      path: '/admin/employees/:username',
      operationId: 'updateEmployee',
      summary: 'Enable or disable an employee, or replace its list of CUSTOM tools',
      body: z.strictObject({
        enabled: z.boolean().optional(),
        tools: z.array(z.strictObject({ name, autoCall: z.boolean().optional() })).optional(),
      }),
      response: employee,
      async handle({ catalogue, actor, logger }, { params: { username }, body }) {
        await catalogue.updateEmployee(username, body);
        logger.info({ userId: actor.id, username, changes: body }, 'An administrator changed an employee.');
        const updated = (await catalogue.listEmployees(actor.locale)).find(
          (row) => row.username === username,
        );
        if (!updated) throw new Refusal('NOT_FOUND', `There is no employee "${username}".`);
        return updated;
      },
    }),
    defineRoute({
      method: 'get',
      path: '/admin/usage',
      operationId: 'sumUsage',
      summary: 'Tokens and cost, in one row for each group',
      query: usageFilter.extend({
        groupBy: z
          .string()
          .transform((text) => [...new Set(text.split(',').filter(Boolean))])
          .pipe(z.array(dimension))
          .optional()
          .describe(`Some of ${dimension.options.join(', ')}, joined by commas.`),
      }),
      response: listOf(usageTotal),
      handle: async ({ usage }, { query }) => ({ rows: await usage.totals(query) }),
    }),
    defineRoute({
      method: 'get',
      path: '/admin/usage/events',
      operationId: 'listUsage',
      summary: 'One row for each model call, newest first',
      query: usageFilter.extend(pageQuery.shape),
      response: pageOf(usageEvent),
      handle: ({ usage }, { query }) => usage.list(query),
    }),
  ];
  return routes.map((route) => ({ ...route, admin: true }));
}

import { z } from 'zod';
import { apiError } from './api-error.js';
import { defineRoute, type Route } from './route.js';

/** Serves the OpenAPI 3.1 document of `routes`. */
export function openApiRoute(routes: readonly Route[], basePath: string): Route {
  let document: Record<string, unknown> | undefined;
  return defineRoute({
    method: 'get',
    path: '/openapi.json',
    operationId: 'getOpenApi',
    summary: 'This document',
    response: z.looseObject({}),
    handle: () => (document ??= toDocument(routes, basePath)),
  });
}

function toDocument(routes: readonly Route[], basePath: string): Record<string, unknown> {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method] = toOperation(route);
  }
  const refusal = { description: 'A refusal', content: toContent(z.object({ error: apiError })) };
  return {
    openapi: '3.1.0',
    info: { title: 'Deputy', version: '1', description: 'The host application authenticates every request.' },
    servers: [{ url: basePath }],
    paths,
    components: { responses: { Refusal: refusal } },
  };
}

function toOperation(route: Route): object {
  const { operationId, summary, path, query, body, method } = route;
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries(query ? (toSchema(query).properties ?? {}) : {}).map(([name, schema]) => ({
    name,
    in: 'query',
    schema,
  }));
  return {
    operationId,
    summary,
    tags: [route.admin ? 'administration' : 'chat'],
    parameters: [...inPath, ...inQuery],
    // A body, even an empty one, makes a generated client send the content type that these methods need.
    ...((method === 'post' || method === 'patch') && {
      requestBody: { required: true, content: toContent(body ?? z.object({})) },
    }),
    responses: { ...toResponses(route), default: { $ref: '#/components/responses/Refusal' } },
  };
}

function toResponses({ response, status = 200, method }: Route): object {
  if (!response) return { 204: { description: 'Done' } };
  if (response !== 'stream') return { [status]: { description: 'Done', content: toContent(response) } };
  return {
    200: {
      description: 'An AI SDK UI message stream',
      content: { 'text/event-stream': { schema: { type: 'string' } } },
    },
    ...(method === 'get' && { 204: { description: 'The conversation has no turn yet' } }),
  };
}

function toContent(schema: z.ZodType): object {
  return { 'application/json': { schema: toSchema(schema) } };
}

function toSchema(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...jsonSchema } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema: node }) {
      if (zodSchema instanceof z.ZodDate) Object.assign(node, { type: 'string', format: 'date-time' });
      // A read-only array is a matter of TypeScript. In OpenAPI the word would mean "never in a request".
      delete node.readOnly;
    },
  });
  return jsonSchema;
}

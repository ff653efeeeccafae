import type { HonoRequest } from 'hono';
import { z } from 'zod';
import type { Caller } from '../services.js';
import { Refusal } from './api-error.js';
import { jsonResponse } from './json-response.js';

interface RouteDescription {
  readonly method: 'get' | 'post' | 'patch' | 'delete';
  readonly path: string;
  readonly operationId: string;
  readonly summary: string;
  readonly admin?: boolean;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  /** A schema also strips the fields that it does not name. Without one the answer is 204. */
  readonly response?: z.ZodType | 'stream';
  /** Default: 200. */
  readonly status?: number;
}

export interface Route extends RouteDescription {
  respond(caller: Caller, request: HonoRequest): Promise<Response>;
}

type Answer<Schema> = Schema extends z.ZodType ? z.input<Schema> : Schema extends 'stream' ? Response : void;

interface RouteDefinition<Path, Query, Body, Schema> {
  readonly path: Path;
  readonly query?: Query;
  readonly body?: Body;
  readonly response?: Schema;
  handle(
    caller: Caller,
    input: {
      params: Path extends `${string}:${infer Name}`
        ? Record<Name extends `${infer First}/${string}` ? First : Name, string>
        : object;
      query: z.output<Query>;
      body: z.output<Body>;
    },
  ): NoInfer<Answer<Schema> | Promise<Answer<Schema>>>;
}

/** One description gives a route its checks, its handler's types and its entry in the OpenAPI document. */
export function defineRoute<
  Path extends string,
  Query extends z.ZodObject,
  Body extends z.ZodType,
  Schema extends z.ZodType | 'stream' | undefined = undefined,
>(
  route: Omit<RouteDescription, 'path' | 'query' | 'body' | 'response'> &
    RouteDefinition<Path, Query, Body, Schema>,
): Route {
  return {
    ...route,
    async respond(caller, request) {
      if (route.method === 'post' || route.method === 'patch') requireJson(request);
      const answer = await route.handle(caller, {
        params: request.param(),
        query: route.query && check(route.query, request.query()),
        body: route.body && check(route.body, await readJson(request)),
      } as Parameters<typeof route.handle>[1]);
      if (route.response === 'stream') return answer as Response;
      if (!route.response) return jsonResponse(null, 204);
      return jsonResponse(route.response.parse(answer), route.status ?? 200);
    },
  };
}

/** No form can send this type, and a script on another site only after a CORS preflight, which we never allow. */
function requireJson(request: HonoRequest): void {
  if (!/^application\/json\s*(;|$)/i.test(request.header('content-type') ?? '')) {
    throw new Refusal('UNSUPPORTED_MEDIA_TYPE', 'Send Content-Type: application/json.');
  }
}

async function readJson(request: HonoRequest): Promise<unknown> {
  const text = await request.text();
  if (!text && Number(request.header('content-length')) > 0) {
    // The host's mistake, not the client's, so it goes to the log.
    throw new Error("The request's body was already read. Mount the handler before any body parser.");
  }
  return parseJson(text, 'The body');
}

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('INVALID_REQUEST', `${what} is ${text ? 'not JSON' : 'empty'}.`);
  }
}

/** Parses what a client sent, or refuses it with the first few faults. */
export function check<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Refusal('INVALID_REQUEST', z.prettifyError({ issues: result.error.issues.slice(0, 5) }));
}

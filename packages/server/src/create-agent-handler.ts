import type { AgentActor } from '@deputykit/agent-core';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { AgentHandlerOptions } from './handler-options.js';
import { errorResponse, Refusal } from './http/api-error.js';
import { openApiRoute } from './http/open-api.js';
import { adminRoutes } from './routes/admin-routes.js';
import { approvalRoutes } from './routes/approval-routes.js';
import { chatRoutes } from './routes/chat-routes.js';
import { conversationRoutes } from './routes/conversation-routes.js';
import { createServices } from './services.js';

/** It never rejects. `context` is whatever the host wants `authenticate` to see besides the request. */
export type AgentHandler<Context = unknown> = (
  request: Request,
  ...context: undefined extends Context ? [context?: Context] : [context: Context]
) => Promise<Response>;

/** A standard fetch handler for chat, approvals and administration. Make one for each app, and keep it. */
export function createAgentHandler<Context = unknown>(
  options: AgentHandlerOptions<Context>,
): AgentHandler<Context> {
  if (typeof options.authenticate !== 'function') {
    throw new TypeError('createAgentHandler needs authenticate(request): there is no default actor.');
  }
  const services = createServices(options);
  const { basePath = '/api/aiEmployee' } = options;
  const { bodyBytes } = services.limits;
  const hono = new Hono<{ Bindings: { context: Context }; Variables: { actor: AgentActor } }>().basePath(
    basePath,
  );

  hono.use(async (c, next) => {
    const actor = await options.authenticate(c.req.raw, c.env.context);
    if (!actor) throw new Refusal('UNAUTHENTICATED', 'Sign in first.');
    c.set('actor', actor);
    await next();
  });
  hono.use(
    bodyLimit({
      maxSize: bodyBytes,
      onError() {
        throw new Refusal('BODY_TOO_LARGE', `The body is over the limit of ${bodyBytes} bytes (bodyBytes).`);
      },
    }),
  );

  const routes = [...conversationRoutes(), ...chatRoutes(), ...approvalRoutes(), ...adminRoutes()];
  for (const route of [...routes, openApiRoute(routes, basePath)]) {
    hono.on(route.method, route.path, async (c) => {
      const caller = { ...services, actor: c.get('actor'), request: c.req.raw };
      if (route.admin && (await options.isAdmin?.(caller.actor, caller.request)) !== true) {
        throw new Refusal('FORBIDDEN', 'This is for administrators.');
      }
      return route.respond(caller, c.req);
    });
  }
  hono.notFound(() => {
    throw new Refusal('NOT_FOUND', `There is no such route under ${basePath}.`);
  });
  // Hono would catch only instances of Error, so everything goes on to the one catch below.
  hono.onError((error) => {
    throw error;
  });

  return async (request, ...[context]) => {
    try {
      return await hono.fetch(request, { context: context as Context });
    } catch (error) {
      return errorResponse(error, services.logger);
    }
  };
}

import { fileURLToPath } from 'node:url';
import { createAgentHandler } from '@deputykit/server';
import { ExposedError, type AgentActor } from '@deputykit/tool-sdk';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { csrf } from 'hono/csrf';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { z } from 'zod';
import { can, SETTINGS } from '../business/grants.js';
import { ordersToken } from '../business/orders.js';
import { STAFF, type StaffMember } from '../business/staff.js';
import { ticketSchema, ticketsToken } from '../business/tickets.js';
import type { Helpdesk } from '../helpdesk.js';
import { logger } from '../logger.js';
import { signedInActor, signIn } from './demo-sign-in.js';

export interface Session {
  readonly staff: readonly StaffMember[];
  readonly user?: StaffMember;
  readonly isAdmin: boolean;
  readonly model: { readonly name: string; readonly scripted: boolean };
}

const isAdmin = (actor: AgentActor) => can(actor, { resource: SETTINGS, action: 'manage' });

/** Deputy's routes, the helpdesk's own, and the built page. */
export function createSite({ app, model }: Helpdesk): Hono {
  const site = new Hono();
  // The policy lets the page load nothing from elsewhere, whatever a model writes.
  site.use(secureHeaders({ contentSecurityPolicy: { defaultSrc: ["'self'"] } }), csrf());
  // The demo's sign-in is open, so refuse any other site's name that resolves to this machine.
  site.use(async (c, next) => {
    if (!['127.0.0.1', 'localhost'].includes(new URL(c.req.url).hostname))
      throw new HTTPException(403, { message: 'The demo answers only as 127.0.0.1 or localhost.' });
    await next();
  });

  const agents = createAgentHandler({
    app,
    authenticate: (_request, c: Context) => signedInActor(c),
    isAdmin,
  });
  site.all('/api/aiEmployee/*', (c) => agents(c.req.raw, c));

  site.use('/api/*', bodyLimit({ maxSize: 64 * 1024 }));
  site.get('/api/session', async (c) => {
    const actor = await signedInActor(c);
    return c.json<Session>({
      staff: STAFF,
      user: STAFF.find(({ id }) => id === actor?.id),
      isAdmin: actor !== undefined && (await isAdmin(actor)),
      model: { name: model.name, scripted: model.scripted },
    });
  });
  site.post('/api/session', async (c) => {
    const { userId } = await readBody(c, z.object({ userId: z.enum(STAFF.map(({ id }) => id)) }));
    await signIn(c, userId);
    return c.body(null, 204);
  });
  site.get('/api/orders', async (c) => {
    return c.json({ rows: await app.container.resolve(ordersToken).latest(await requireActor(c)) });
  });
  site.post('/api/tickets', async (c) => {
    const tickets = app.container.resolve(ticketsToken);
    return c.json(await tickets.create(await requireActor(c), await readBody(c, ticketSchema)), 201);
  });

  site.use(serveStatic({ root: fileURLToPath(new URL('../../web/dist', import.meta.url)) }));

  site.onError((err, c) => {
    if (err instanceof HTTPException)
      return c.json({ error: { message: err.message || 'Refused.' } }, err.status);
    if (err instanceof ExposedError) return c.json({ error: { message: err.message } }, 400);
    logger.error({ err }, 'A request failed.');
    return c.json({ error: { message: 'Something went wrong.' } }, 500);
  });
  return site;
}

async function requireActor(c: Context): Promise<AgentActor> {
  const actor = await signedInActor(c);
  if (!actor) throw new HTTPException(401, { message: 'Sign in first.' });
  return actor;
}

async function readBody<Body>(c: Context, schema: z.ZodType<Body>): Promise<Body> {
  const { data, error } = schema.safeParse(await c.req.json().catch(() => undefined));
  if (error) throw new HTTPException(400, { message: z.prettifyError(error) });
  return data;
}

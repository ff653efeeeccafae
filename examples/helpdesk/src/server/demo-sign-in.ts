// Anyone may be anyone here, with no password. Replace this file with your own sign-in before you deploy.
import { randomBytes } from 'node:crypto';
import type { AgentActor } from '@deputykit/tool-sdk';
import type { Context } from 'hono';
import { getSignedCookie, setSignedCookie } from 'hono/cookie';
import { findActor } from '../business/staff.js';

const COOKIE = 'helpdesk_user';
const secret = randomBytes(32);

export async function signIn(c: Context, userId: string): Promise<void> {
  await setSignedCookie(c, COOKIE, userId, secret, { httpOnly: true, sameSite: 'Strict' });
}

/** The only source of the actor. */
export async function signedInActor(c: Context): Promise<AgentActor | undefined> {
  const userId = await getSignedCookie(c, secret, COOKIE);
  const actor = userId ? findActor(userId) : undefined;
  return actor && { ...actor, locale: c.req.header('accept-language')?.startsWith('zh') ? 'zh-CN' : 'en' };
}

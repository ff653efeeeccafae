import type { AgentActor } from '@deputykit/tool-sdk';
import { z } from 'zod';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { persistenceError } from '../persistence/store.js';
import { freezeActor } from '../tools/tool-context.js';
import { checkInput, userIdShape } from '../util/check-input.js';
import type { AppServices } from './app-services.js';

export const actorShape: z.ZodType<AgentActor> = z
  .object({
    id: z.custom<string | number>(
      (id) => userIdShape.safeParse(id).success,
      'Expected a string or a safe integer',
    ),
    roles: z.array(z.string()),
    isRoot: z.boolean(),
    locale: z.string().nullish(),
  })
  .transform(({ locale, ...actor }) => freezeActor({ ...actor, locale: locale ?? undefined }));

/** The wrapper makes an error name `findActor`. */
const foundShape = z.object({ findActor: actorShape });

/** The user as the host knows them now. */
export async function findActor({ options }: AppServices, userId: string): Promise<AgentActor> {
  let found: AgentActor | undefined;
  try {
    found = await options.users.findActor(userId);
  } catch (error) {
    throw persistenceError(error);
  }
  // A lookup that ignores case, or reads "07" as 7, found somebody else.
  if (!found || String(found.id) !== userId)
    throw new AgentServiceError('NOT_FOUND', `There is no user "${userId}".`);
  return checkInput(foundShape, { findActor: found }, 'CONFIGURATION_ERROR').findActor;
}

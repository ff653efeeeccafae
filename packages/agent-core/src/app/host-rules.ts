import type { AgentActor, AIEmployee } from '@deputykit/tool-sdk';
import { z } from 'zod';
import type { AgentInterruptAction } from '../agent/agent-result.js';
import { toConversation } from '../conversations/conversation.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import type { ConversationRecord } from '../persistence/conversation-record.js';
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
  return checkInput(z.object({ findActor: actorShape }), { findActor: found }, 'CONFIGURATION_ERROR')
    .findActor;
}

/** Whether the action is answered by the owner's browser or pick, not by an approval. */
export function wantsResponse(action: AgentInterruptAction): boolean {
  return action.allowedDecisions.includes('respond');
}

export async function mayDecide(
  app: AppServices,
  approver: AgentActor,
  record: ConversationRecord,
  actions: readonly AgentInterruptAction[],
): Promise<boolean> {
  const isOwner = String(approver.id) === record.userId;
  for (const action of actions) {
    const allowed =
      app.options.canDecide && !wantsResponse(action)
        ? await ask(app, 'canDecide', () =>
            app.options.canDecide!({ approver, conversation: toConversation(record), action }),
          )
        : isOwner;
    if (!allowed) return false;
  }
  return true;
}

export async function mayUseEmployee(
  app: AppServices,
  actor: AgentActor,
  employee: AIEmployee,
): Promise<boolean> {
  return (
    !app.options.canUseEmployee ||
    ask(app, 'canUseEmployee', () => app.options.canUseEmployee!({ actor, employee }))
  );
}

async function ask(
  { logger }: AppServices,
  rule: string,
  question: () => boolean | Promise<boolean>,
): Promise<boolean> {
  try {
    return (await question()) === true;
  } catch (err) {
    logger.error({ err }, `${rule} threw, which counts as a refusal.`);
    return false;
  }
}

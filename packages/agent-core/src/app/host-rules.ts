import type { AgentActor, AIEmployee } from '@deputykit/tool-sdk';
import { wantsResponse, type AgentInterruptAction } from '../agent/agent-result.js';
import { toConversation } from '../conversations/conversation.js';
import type { ConversationRecord } from '../persistence/conversation-record.js';
import type { AppServices } from './app-services.js';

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

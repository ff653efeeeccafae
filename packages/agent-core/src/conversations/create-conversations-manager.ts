import { z } from 'zod';
import type { AppServices } from '../app/app-services.js';
import { actorShape, findActor } from '../app/find-actor.js';
import { checkNames } from '../context/check-names.js';
import { skillSettingsShape } from '../context/narrowing.js';
import { isApprover } from '../decisions/check-decisions.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { withSessionId } from '../errors/to-agent-service-error.js';
import { unknownName } from '../errors/unknown-name.js';
import { closeOpenCalls } from '../history/close-calls.js';
import { Journal, leaseLost } from '../history/journal.js';
import { findMessage, newestLeaf } from '../history/outline.js';
import type { ConversationRecord } from '../persistence/conversation-record.js';
import { conversationPaused } from '../run/open-run.js';
import { checkInput, columnText, idShape, userIdShape } from '../util/check-input.js';
import type { AIConversationsManager, ConversationKey } from './ai-conversations-manager.js';
import { toConversation, type PendingApproval } from './conversation.js';
import {
  conversationCursorShape,
  limitShape,
  numberCursorShape,
  pageConversations,
  scanConversations,
} from './paging.js';
import { readMessagePage } from './read-messages.js';

const keyShape = z.object({ sessionId: z.string(), userId: userIdShape });
const fieldsShape = z.object({
  skillSettings: z.undefined('It belongs inside options').optional(),
  title: columnText(1000).nullish(),
  scope: idShape.nullish(),
  options: z.strictObject({ skillSettings: skillSettingsShape.optional() }).optional(),
});
const employeeShape = z.object({ username: idShape }).optional();
const createShape = fieldsShape.extend({ userId: userIdShape, aiEmployee: employeeShape });
const pageShape = z.object({ cursor: conversationCursorShape, limit: limitShape, scope: idShape.optional() });
const listShape = pageShape.extend({
  userId: userIdShape,
  aiEmployee: employeeShape,
  status: z.enum(['idle', 'running', 'paused', 'completed', 'failed', 'aborted']).optional(),
});
const inboxShape = pageShape.extend({
  userId: userIdShape.optional(),
  actor: actorShape.optional(),
  sessionId: z.string().optional(),
});
const messagesShape = z.object({ cursor: numberCursorShape, limit: limitShape });
const branchShape = z.object({ messageId: z.string() });
const abortShape = z.object({ reason: columnText(1000).default('it was stopped') });
const retentionShape = z.object({ before: z.date(), scope: idShape.optional() });

export function createConversationsManager(app: AppServices): AIConversationsManager {
  const { store, limits } = app;
  const { persistence } = store;

  /** Ownership is checked first, so that nobody else learns anything, not even that a request is malformed. */
  function asOwner<T>(
    key: ConversationKey,
    work: (record: ConversationRecord) => Promise<T> | T,
  ): Promise<T> {
    return withSessionId(key?.sessionId, async () => {
      const { sessionId, userId } = checkInput(keyShape, key);
      return work(await store.findOwned(sessionId, userId));
    });
  }

  /** Deletes under the lease, if `wanted` still holds then. */
  async function remove(
    sessionId: string,
    wanted: (record: ConversationRecord) => boolean,
  ): Promise<boolean> {
    const journal = await Journal.acquire(store, sessionId, limits.leaseMs);
    let removed = false;
    try {
      if (!wanted(journal.conversation)) return false;
      if (!(await persistence.deleteConversation(journal.lease))) throw leaseLost();
      store.histories.delete(sessionId);
      return (removed = true);
    } finally {
      if (!removed) await journal.abandon().catch(() => {});
    }
  }

  return {
    async create(input) {
      const { userId, aiEmployee, title = null, scope = null, options } = checkInput(createShape, input);
      const employee = aiEmployee?.username ?? null;
      if (employee !== null && !app.employees.get(employee)) {
        throw new AgentServiceError('NOT_FOUND', unknownName('employee', employee, app.employees.names()));
      }
      const skillSettings = options?.skillSettings ?? null;
      checkNames(app, skillSettings, 'skillSettings');
      await findActor(app, userId);
      await store.ids.ready();
      const createdAt = Date.now();
      const conversation = {
        sessionId: store.ids.next(),
        userId,
        title,
        scope,
        employee,
        parentSessionId: null,
        skillSettings,
        createdAt,
      };
      await persistence.createConversation(conversation);
      return toConversation({
        ...conversation,
        status: 'idle',
        run: null,
        pause: null,
        held: false,
        updatedAt: createdAt,
      });
    },

    get: (key) => asOwner(key, toConversation),

    async list(input) {
      const { cursor, aiEmployee, ...query } = checkInput(listShape, input);
      return pageConversations(
        persistence,
        { ...query, employee: aiEmployee?.username, after: cursor },
        toConversation,
      );
    },

    update: (input) =>
      asOwner(input, async (record) => {
        const { title, scope, options } = checkInput(fieldsShape, input);
        checkNames(app, options?.skillSettings, 'skillSettings');
        const changes = {
          ...(title !== undefined && { title }),
          ...(scope !== undefined && { scope }),
          ...(options && { skillSettings: options.skillSettings ?? null }),
        };
        if (Object.keys(changes).length > 0) await persistence.updateConversation(record.sessionId, changes);
        return toConversation({ ...record, ...changes });
      }),

    delete: (key) => asOwner(key, async ({ sessionId }) => void (await remove(sessionId, () => true))),

    getMessages: (input) =>
      asOwner(input, (record) => readMessagePage(persistence, record, checkInput(messagesShape, input))),

    switchBranch: (input) =>
      asOwner(input, ({ sessionId }) => {
        const { messageId } = checkInput(branchShape, input);
        return Journal.edit(store, sessionId, limits.leaseMs, async (journal) => {
          if (journal.conversation.pause) throw conversationPaused();
          const outline = await persistence.readOutline(sessionId);
          const head = newestLeaf(outline, findMessage(outline, messageId));
          await journal.load();
          if (head === journal.conversation.head) return;
          // The latest run belongs to the branch that is left, so there is nothing more to recover.
          closeOpenCalls(journal, 'the run was interrupted');
          await journal.moveTo(head);
          const { error: _error, outputSchema: _outputSchema, ...run } = journal.conversation.run!;
          journal.update({ status: 'completed', run });
        });
      }),

    async listPendingApprovals(input) {
      const { actor, userId, sessionId: only, cursor, limit } = checkInput(inboxShape, input);
      const approver =
        actor ?? (await findActor(app, checkInput(keyShape.pick({ userId: true }), { userId }).userId));
      const approverId = String(approver.id);
      const query = {
        status: 'paused',
        userId: app.options.canDecide ? undefined : approverId,
        after: cursor,
        limit,
      } as const;
      const toRow = async (record: ConversationRecord | undefined): Promise<PendingApproval | undefined> => {
        if (!record || !(await isApprover({ app }, approver, record))) return undefined;
        const { sessionId, userId: owner, aiEmployee, title, interrupt, updatedAt } = toConversation(record);
        return {
          sessionId,
          userId: owner,
          aiEmployee,
          title: owner === approverId ? title : null,
          interrupt: interrupt!,
          pausedAt: updatedAt,
        };
      };
      if (only === undefined) return pageConversations(persistence, query, toRow);
      const row = await toRow(await store.find(only));
      return { rows: row ? [row] : [] };
    },

    abort: (input) =>
      asOwner(input, async ({ sessionId }) => {
        const { reason } = checkInput(abortShape, input);
        const wasHere = await app.liveRuns.abort(sessionId, reason);
        return wasHere || persistence.requestAbort(sessionId, reason);
      }),

    async listStalled(input = {}) {
      const { cursor, ...query } = checkInput(pageShape, input);
      return pageConversations(
        persistence,
        { ...query, status: 'running', held: false, after: cursor },
        toConversation,
      );
    },

    async deleteOlderThan(input) {
      const { before, scope } = checkInput(retentionShape, input);
      const isOld = ({ pause, updatedAt }: ConversationRecord): boolean =>
        !pause && updatedAt < before.getTime();
      let count = 0;
      for await (const record of scanConversations(persistence, {
        scope,
        updatedBefore: before.getTime(),
        held: false,
        limit: 200,
      })) {
        try {
          if (isOld(record) && (await remove(record.sessionId, isOld))) count++;
        } catch (error) {
          // Somebody took or deleted it since it was listed.
          if (!['CONVERSATION_BUSY', 'NOT_FOUND'].includes((error as AgentServiceError).code)) throw error;
        }
      }
      return count;
    },
  };
}

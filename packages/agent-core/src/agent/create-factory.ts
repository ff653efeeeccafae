import { MemorySaver } from '@langchain/langgraph-checkpoint';
import type { AppServices } from '../app/app-services.js';
import { DatabaseCheckpointSaver } from '../checkpoints/database-checkpoint-saver.js';
import { loadEmployee } from '../context/employees.js';
import { toNarrowing } from '../context/narrowing.js';
import { isApprover } from '../decisions/check-decisions.js';
import { withSessionId } from '../errors/to-agent-service-error.js';
import type { ConversationPersistence } from '../persistence/conversation-persistence.js';
import type { ConversationRecord } from '../persistence/conversation-record.js';
import { conversationNotFound, Store } from '../persistence/store.js';
import { checkInput } from '../util/check-input.js';
import { Agent } from './agent.js';
import type { AgentServiceFactory } from './agent-service-factory.js';
import { approverAgent } from './approver-agent.js';
import { buildAgent, requireEmployee, toMakeup } from './build-agent.js';
import { createAgentShape, createEmployeeShape, openAgentShape } from './option-shapes.js';
import { runTask } from './run-task.js';

export function createFactory(app: AppServices): AgentServiceFactory {
  const databaseSaver = new DatabaseCheckpointSaver(app.options.persistence.checkpoints);
  const stores = new WeakMap([[app.options.persistence, app.store]]);

  async function storeFor(persistence: ConversationPersistence): Promise<Store> {
    let store = stores.get(persistence);
    if (!store) {
      store = new Store(persistence, app.limits.historyCacheBytes);
      if (app.options.migrate !== false) await store.persistence.migrate();
      stores.set(persistence, store);
    }
    return store;
  }

  async function findOrCopy(store: Store, sessionId: string, userId: string): Promise<ConversationRecord> {
    if (store !== app.store && !(await store.find(sessionId))) {
      const { title, scope, employee, skillSettings, createdAt } = await app.store.findOwned(
        sessionId,
        userId,
      );
      await store.persistence.createConversation({
        sessionId,
        userId,
        title,
        scope,
        employee,
        parentSessionId: null,
        skillSettings,
        createdAt,
      });
    }
    return store.findOwned(sessionId, userId);
  }

  return {
    createAgent: (options) =>
      withSessionId(options?.sessionId, async () => {
        const {
          sessionId,
          actor,
          runtime,
          workflowTask,
          state,
          skillSettings,
          persistence,
          checkpointer,
          ...fixed
        } = checkInput(createAgentShape, options);
        const store = persistence ? await storeFor(persistence) : app.store;
        const conversation = await findOrCopy(store, sessionId, String(actor.id));
        const setup = {
          ...state,
          ...fixed,
          model: fixed.model ?? state?.model,
          narrowing: toNarrowing(skillSettings),
        };
        const foreign = checkpointer === databaseSaver ? undefined : checkpointer;
        return buildAgent(
          { app, store, sessionId, actor, runtime, setup, workflowTask, checkpointer: foreign },
          null,
          conversation,
        );
      }),

    async createAIEmployee(options) {
      requireEmployee(app, options?.username);
      return withSessionId(options?.state?.sessionId, async () => {
        const {
          username,
          actor,
          runtime,
          workflowTask,
          skillSettings,
          state: { sessionId, ...state },
        } = checkInput(createEmployeeShape, options);
        const { store } = app;
        const conversation = await store.findOwned(sessionId, String(actor.id));
        const setup = { ...state, narrowing: toNarrowing(skillSettings) };
        return buildAgent(
          { app, store, sessionId, actor, runtime, setup, workflowTask },
          username,
          conversation,
        );
      });
    },

    openAgent: (options) =>
      withSessionId(options?.sessionId, async () => {
        const { sessionId, actor, runtime, workflowTask } = checkInput(openAgentShape, options);
        const conversation = await app.store.find(sessionId);
        const isOwner = conversation?.userId === String(actor.id);
        if (!conversation || !(isOwner || (await isApprover({ app }, actor, conversation))))
          throw conversationNotFound(sessionId);

        // The tools run as the owner, so they must not read the approver's headers.
        const lent = isOwner ? runtime : { logger: runtime.logger, signal: runtime.signal };
        const definition = { app, store: app.store, sessionId, actor, runtime: lent, workflowTask };
        const employee =
          conversation.employee === null ? undefined : await loadEmployee(app, conversation.employee);
        const agent = new Agent(
          definition,
          toMakeup({ ...definition, setup: conversation.setup ?? {} }, employee, conversation),
        );
        return isOwner ? agent : approverAgent(definition, agent);
      }),

    runTask: (options) => runTask(app, options) as never,
    getMemorySaver: () => new MemorySaver(),
    getDatabaseCheckpointSaver: () => databaseSaver,
  };
}

import { LRUCache } from 'lru-cache';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { redactError } from '../errors/redact-error.js';
import { idShape } from '../util/check-input.js';
import { Snowflakes } from '../util/snowflakes.js';
import type { ConversationPersistence } from './conversation-persistence.js';
import type { ConversationRecord } from './conversation-record.js';
import type { MessageRecord } from './message-record.js';

/** A branch as this process left it. It is current only if nobody has taken the lease since. */
export interface CachedHistory {
  readonly fence: number;
  readonly messages: readonly MessageRecord[];
}

/** A persistence whose failures are typed, and what this process keeps beside it. */
export class Store {
  readonly persistence: ConversationPersistence;
  readonly ids: Snowflakes;
  readonly histories: LRUCache<string, CachedHistory>;

  constructor(persistence: ConversationPersistence, historyCacheBytes: number) {
    this.persistence = withTypedFailures(persistence);
    this.ids = new Snowflakes(() => this.persistence.nextNodeNumber());
    this.histories = new LRUCache({ maxSize: historyCacheBytes });
  }

  /** A sub-agent's conversation is never found: it is reached only through its parent's run. */
  async find(sessionId: string): Promise<ConversationRecord | undefined> {
    if (!idShape.safeParse(sessionId).success) return undefined;
    const conversation = await this.persistence.getConversation(sessionId);
    return conversation?.parentSessionId === null ? conversation : undefined;
  }

  async findOwned(sessionId: string, userId: string): Promise<ConversationRecord> {
    const conversation = await this.find(sessionId);
    if (conversation?.userId !== userId) throw conversationNotFound(sessionId);
    return conversation;
  }
}

export function conversationNotFound(sessionId: string): AgentServiceError {
  return new AgentServiceError('NOT_FOUND', 'There is no such conversation.', { sessionId });
}

export function persistenceError(error: unknown): AgentServiceError {
  return new AgentServiceError('PERSISTENCE_ERROR', 'The database failed.', { cause: redactError(error) });
}

function withTypedFailures(persistence: ConversationPersistence): ConversationPersistence {
  return new Proxy({} as ConversationPersistence, {
    get(_, name: keyof ConversationPersistence) {
      const member: unknown = persistence[name];
      if (typeof member !== 'function') return member;
      return async (...args: unknown[]): Promise<unknown> => {
        try {
          return await member.apply(persistence, args);
        } catch (error) {
          throw persistenceError(error);
        }
      };
    },
  });
}

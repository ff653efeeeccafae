import { AgentServiceError } from '../errors/agent-service-error.js';
import type { Commit, Lease, RunCheckpoint } from '../persistence/conversation-persistence.js';
import type { ConversationProgress, ConversationRecord } from '../persistence/conversation-record.js';
import type { MessageBody, MessageRecord, ToolCallRecord } from '../persistence/message-record.js';
import { conversationNotFound, type Store } from '../persistence/store.js';
import type { UsageRecord } from '../persistence/usage-record.js';
import { messageSize } from './message-size.js';
import { readHistory } from './read-branch.js';

export type ToolCallChange = Partial<Pick<ToolCallRecord, 'state' | 'details' | 'result'>>;

export function leaseLost(): AgentServiceError {
  return new AgentServiceError(
    'CONVERSATION_BUSY',
    'The lease lapsed, and another run took the conversation.',
  );
}

/**
 * The only writer of a conversation. A change shows in memory at once and is staged; `commit` stores all that is staged
 * in one transaction. After one commit has failed, so do all later ones, and only `abandon` is left.
 */
export class Journal {
  readonly lease: Lease;
  /** The current branch, as far back as the model reads it. A changed message is replaced, never mutated. */
  messages: MessageRecord[] = [];
  /** Set as the last commit is sent. */
  released = false;

  private loaded = false;
  private progress: Partial<ConversationProgress> = {};
  private usage: UsageRecord[] = [];
  /** Messages above this sequence number have not been sent. */
  private sentSequence: number;
  private storedSequence: number;
  private readonly changedCalls = new Map<string, ToolCallRecord>();
  private lastCommit: Promise<void> = Promise.resolve();

  private constructor(
    private readonly store: Store,
    public conversation: ConversationRecord,
  ) {
    this.lease = { sessionId: conversation.sessionId, fence: conversation.fence };
    this.sentSequence = this.storedSequence = conversation.sequence;
  }

  static async acquire(store: Store, sessionId: string, leaseMs: number): Promise<Journal> {
    const conversation = await store.persistence.acquire(sessionId, leaseMs);
    if (conversation) return new Journal(store, conversation);
    if (!(await store.persistence.getConversation(sessionId))) throw conversationNotFound(sessionId);
    throw new AgentServiceError('CONVERSATION_BUSY', 'Another run holds this conversation.', { sessionId });
  }

  /** Does some work under the lease and commits it, or changes nothing. */
  static async edit(
    store: Store,
    sessionId: string,
    leaseMs: number,
    work: (journal: Journal) => Promise<void>,
  ): Promise<void> {
    const journal = await Journal.acquire(store, sessionId, leaseMs);
    try {
      await work(journal);
      await journal.commit({ release: true });
    } catch (error) {
      await journal.abandon().catch(() => {});
      throw error;
    }
  }

  /** The message that the next step starts from. */
  get last(): MessageRecord | undefined {
    return this.messages.findLast((message) => message.body.role !== 'summary');
  }

  async load(): Promise<void> {
    const { sessionId, fence, head } = this.conversation;
    const cached = this.store.histories.get(sessionId);
    const current = cached?.fence === fence - 1;
    this.messages = current
      ? [...cached.messages]
      : await readHistory(this.store.persistence, sessionId, head);
    this.loaded = true;
  }

  /** Makes the branch that ends at `head` the current one. */
  async moveTo(head: number): Promise<void> {
    this.messages = await readHistory(this.store.persistence, this.lease.sessionId, head);
    this.update({ head, branched: this.conversation.branched || head !== this.conversation.head });
  }

  update(progress: Partial<ConversationProgress>): void {
    this.conversation = { ...this.conversation, ...progress };
    Object.assign(this.progress, progress);
  }

  append(
    messageId: string,
    body: MessageBody,
    calls: readonly Pick<ToolCallRecord, 'id' | 'state'>[] = [],
  ): MessageRecord {
    const sequence = this.conversation.sequence + 1;
    const toolCalls = calls.map(({ id, state }, position) => ({
      id,
      sequence,
      position,
      state,
      details: {},
      result: null,
    }));
    const message = {
      sequence,
      parent: this.conversation.head,
      messageId,
      body,
      toolCalls,
      createdAt: Date.now(),
    };
    if (body.role === 'summary') this.messages = this.messages.filter((kept) => kept.sequence > body.covers);
    this.messages.push(message);
    this.update({ head: sequence, sequence });
    return message;
  }

  /** `details` are added to those that the call has. */
  changeCall({ sequence, position }: ToolCallRecord, change: ToolCallChange): ToolCallRecord {
    const index = this.messages.findLastIndex((message) => message.sequence === sequence);
    const message = this.messages[index]!;
    const before = message.toolCalls[position]!;
    const call = { ...before, ...change, details: { ...before.details, ...change.details } };
    this.messages[index] = { ...message, toolCalls: message.toolCalls.with(position, call) };
    this.changedCalls.set(call.id, call);
    return call;
  }

  addUsage(usage: UsageRecord): void {
    this.usage.push(usage);
  }

  /** Commits run one after another, so results that arrive during one share the next. */
  commit(options: { checkpoint?: RunCheckpoint; release?: boolean } = {}): Promise<void> {
    return (this.lastCommit = this.lastCommit.then(() => this.commitStaged(options)));
  }

  get hasStaged(): boolean {
    return Object.keys(this.progress).length > 0 || this.changedCalls.size > 0 || this.usage.length > 0;
  }

  /**
   * Frees the conversation, dropping staged messages. With `progress` it also stores that, and what became of stored calls.
   * It leaves `head` alone, since a commit that reported a failure may still have gone through.
   */
  async abandon(progress?: Partial<ConversationProgress>): Promise<void> {
    await this.lastCommit.catch(() => {});
    this.released = true;
    this.store.histories.delete(this.lease.sessionId);
    const toolCalls = [...this.changedCalls.values()].filter((call) => call.sequence <= this.storedSequence);
    const usage = this.usage.filter((event) => event.messageId === null);
    const { persistence } = this.store;
    // If these very writes are what fails, the conversation must still be freed.
    const kept =
      progress &&
      (await persistence
        .commit(this.lease, { progress, toolCalls, usage, durable: true, release: true })
        .catch(() => false));
    if (!kept) await persistence.commit(this.lease, { progress, release: true });
  }

  private async commitStaged({ checkpoint, release }: Pick<Commit, 'checkpoint' | 'release'>): Promise<void> {
    if (this.released || !(release || this.hasStaged)) return;
    const { progress, usage, sentSequence } = this;
    const { sequence } = this.conversation;
    const messages = sequence > sentSequence ? this.messages.slice(sentSequence - sequence) : [];
    const changed = [...this.changedCalls.values()];

    this.progress = {};
    this.usage = [];
    this.sentSequence = sequence;
    this.released = release === true;
    const stored = await this.store.persistence.commit(this.lease, {
      ...(Object.keys(progress).length > 0 && { progress }),
      messages,
      toolCalls: changed.filter((call) => call.sequence <= sentSequence),
      usage,
      checkpoint,
      durable: release || changed.some((call) => call.state === 'running'),
      release,
    });
    if (!stored) throw leaseLost();

    this.storedSequence = sequence;
    for (const call of changed)
      if (this.changedCalls.get(call.id) === call) this.changedCalls.delete(call.id);
    if (release && this.loaded) this.cache();
  }

  private cache(): void {
    const { sessionId, fence } = this.conversation;
    const size = this.messages.reduce((sum, message) => sum + messageSize(message), 300);
    this.store.histories.set(sessionId, { fence, messages: this.messages }, { size });
  }
}

import type {
  AgentActor,
  AIEmployee,
  Logger,
  ServiceContainer,
  ServiceProvider,
  Skill,
  Tool,
} from '@deputykit/tool-sdk';
import type { AgentInterruptAction } from '../agent/agent-result.js';
import type { Translations } from '../catalogue/ai-catalogue.js';
import type { Conversation } from '../conversations/conversation.js';
import type { LLMProviderFactory, LLMService } from '../models/llm-service.js';
import type { ConversationPersistence } from '../persistence/conversation-persistence.js';
import type { Prices } from '../usage/ai-usage-manager.js';
import type { Limits } from './limits.js';
import type { UserDirectory } from './user-directory.js';

export interface AgentAppProvider extends ServiceProvider {
  /** The first step of shutdown, while runs still work: stop taking new work, and wait a bounded time for the rest. */
  drain?(): void | Promise<void>;
}

/** In input plus output tokens, sub-agents included. Checked before each model call, so one call may overshoot. */
export interface Budgets {
  readonly tokensPerRun?: number;
  /** The day is the UTC day. */
  readonly tokensPerUserPerDay?: number;
}

export interface DecisionRequest {
  readonly approver: AgentActor;
  readonly conversation: Conversation;
  readonly action: AgentInterruptAction;
}

export interface AgentAppOptions {
  readonly persistence: ConversationPersistence;
  readonly users: UserDirectory;
  readonly llmProviders?: Readonly<Record<string, LLMProviderFactory>>;
  readonly llmServices?: Readonly<Record<string, LLMService>>;
  readonly tools?: readonly Tool[];
  readonly skills?: readonly Skill[];
  readonly employees?: readonly AIEmployee[];
  readonly providers?: readonly AgentAppProvider[];
  readonly container?: ServiceContainer;
  /** Default: warnings and errors go to the console. */
  readonly logger?: Logger;
  /** `false` leaves calling `persistence.migrate()` to you. */
  readonly migrate?: boolean;
  readonly limits?: Partial<Limits>;
  readonly budgets?: Budgets;
  readonly prices?: Prices;
  readonly translations?: Translations;
  /** `recordContent` puts prompts, replies, arguments and results on OpenTelemetry spans. Default: `false`. */
  readonly telemetry?: { readonly recordContent?: boolean };
  /**
   * Replaces the rule that the owner decides. An approver must pass for every action of a pause, and again for
   * the arguments of an edit. A throw counts as `false`. A browser's result or a pick is always the owner's to give.
   */
  canDecide?(request: DecisionRequest): boolean | Promise<boolean>;
  /** Who may use, or dispatch to, an enabled employee. Default: everyone. A throw counts as `false`. */
  canUseEmployee?(request: {
    readonly actor: AgentActor;
    readonly employee: AIEmployee;
  }): boolean | Promise<boolean>;
}

export interface AgentApp {
  readonly container: ServiceContainer;
  /** Drains the providers, refuses new runs, aborts live ones and waits for them, then frees everything. */
  shutdown(): Promise<void>;
}

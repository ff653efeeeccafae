import {
  agentServiceFactoryToken,
  aiCatalogueToken,
  aiConversationsManagerToken,
  aiUsageManagerToken,
  loggerToken,
  type AgentActor,
  type AgentServiceFactory,
  type AICatalogue,
  type AIConversationsManager,
  type AIUsageManager,
  type ConversationKey,
  type Logger,
} from '@deputykit/agent-core';
import type { Turn } from './turn/turn.js';
import { DEFAULT_LIMITS, type AgentHandlerOptions, type HandlerLimits } from './handler-options.js';
import { UserSlots } from './http/user-slots.js';

/** Node.js fires a longer timer after 1 ms. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** A run in this process. An approver's has no turn, since an approver sees no transcript. */
export interface LiveRun {
  readonly turn?: Turn;
  readonly ended: Promise<void>;
}

/** What the routes of one handler share. */
export interface Services extends Pick<AgentHandlerOptions, 'agentState' | 'waitUntil'> {
  readonly factory: AgentServiceFactory;
  readonly conversations: AIConversationsManager;
  readonly catalogue: AICatalogue;
  readonly usage: AIUsageManager;
  readonly logger: Logger;
  readonly limits: HandlerLimits;
  readonly runSlots: UserSlots;
  readonly streamSlots: UserSlots;
  /** By `sessionId`. It knows no owners, so check access first. */
  readonly liveRuns: Map<string, LiveRun>;
}

/** The services, and who is asking. */
export interface Caller extends Services {
  readonly actor: AgentActor;
  readonly request: Request;
}

export function createServices(options: AgentHandlerOptions<never>): Services {
  const { container } = options.app;
  const limits = resolveLimits(options.limits);
  return {
    factory: container.resolve(agentServiceFactoryToken),
    conversations: container.resolve(aiConversationsManagerToken),
    catalogue: container.resolve(aiCatalogueToken),
    usage: container.resolve(aiUsageManagerToken),
    logger: container.resolve(loggerToken),
    limits,
    runSlots: new UserSlots('TOO_MANY_RUNS', 'runsPerUser', limits.runsPerUser),
    streamSlots: new UserSlots('TOO_MANY_STREAMS', 'streamsPerUser', limits.streamsPerUser),
    liveRuns: new Map(),
    agentState: options.agentState,
    waitUntil: options.waitUntil,
  };
}

export function keyOf({ actor }: Caller, sessionId: string): ConversationKey {
  return { sessionId, userId: actor.id };
}

function resolveLimits(given: Partial<HandlerLimits> = {}): HandlerLimits {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!(name in DEFAULT_LIMITS)) throw new TypeError(`limits.${name} is not a limit of the handler.`);
    if (!Number.isSafeInteger(value) || value < 1) {
      throw new TypeError(`limits.${name} must be a whole number above 0, not ${value}.`);
    }
    if (name.endsWith('Ms') && value > MAX_TIMER_MS) {
      throw new TypeError(`limits.${name} may be at most ${MAX_TIMER_MS}, which is 24 days.`);
    }
  }
  return { ...DEFAULT_LIMITS, ...Object.fromEntries(entries) };
}

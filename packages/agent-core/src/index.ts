export {
  createServiceToken,
  loggerToken,
  type AgentActor,
  type AgentRuntime,
  type JsonSchema,
  type Logger,
  type ModelRef,
  type ServiceContainer,
  type ServiceToken,
} from '@deputykit/tool-sdk';
export type {
  AgentStateOptions,
  Checkpointer,
  CreateAgentOptions,
  CreateAIEmployeeOptions,
  FixedAgentOptions,
  FrontendTool,
  OpenAgentOptions,
  SkillSettings,
  WorkflowTask,
} from './agent/agent-options.js';
export type {
  AgentForkRequest,
  AgentInvokeRequest,
  AgentRequest,
  AgentResumeRequest,
  AgentRunOptions,
  FileData,
  ResponseFormat,
  UserContent,
  UserContentPart,
  UserMessage,
} from './agent/agent-request.js';
export type {
  AgentInterruptAction,
  AgentInvokeInterrupt,
  AgentInvokeResult,
  AgentMessage,
  AgentToolCall,
  AgentToolCallStatus,
  TokenUsage,
} from './agent/agent-result.js';
export { wantsResponse } from './agent/agent-result.js';
export type { AgentService, AgentStream, ReachableTool } from './agent/agent-service.js';
export {
  agentServiceFactoryToken,
  type AgentServiceFactory,
  type RunTaskOptions,
  type TaskResult,
} from './agent/agent-service-factory.js';
export type { AgentStreamEvent } from './agent/agent-stream-event.js';
export { taskSessionId } from './agent/task-session-id.js';
export type { UserDecision, UserDecisions } from './agent/user-decision.js';
export type {
  AgentApp,
  AgentAppOptions,
  AgentAppProvider,
  Budgets,
  DecisionRequest,
} from './app/agent-app.js';
export { createAgentApp } from './app/create-agent-app.js';
export type { Limits } from './app/limits.js';
export { userDirectoryToken, type UserDirectory } from './app/user-directory.js';
export {
  aiCatalogueToken,
  type AICatalogue,
  type EmployeeEntry,
  type EmployeeProfile,
  type SkillEntry,
  type ToolEntry,
  type Translations,
} from './catalogue/ai-catalogue.js';
export { DatabaseCheckpointSaver } from './checkpoints/database-checkpoint-saver.js';
export {
  aiConversationsManagerToken,
  type AIConversationsManager,
  type ConversationKey,
  type Page,
  type PageOptions,
} from './conversations/ai-conversations-manager.js';
export type { Conversation, ConversationMessage, PendingApproval } from './conversations/conversation.js';
export { AgentServiceError, type AgentServiceErrorCode } from './errors/agent-service-error.js';
export { redactError } from './errors/redact-error.js';
export { knowledgeRetrieverToken, type KnowledgeRetriever } from './knowledge/knowledge-retriever.js';
export type { LLMProviderFactory, LLMService, ModelOptions } from './models/llm-service.js';
export type {
  ChannelValueRecord,
  ChannelVersionKey,
  CheckpointKey,
  CheckpointQuery,
  CheckpointRecord,
  CheckpointStore,
  CheckpointThread,
  CheckpointWriteRecord,
} from './persistence/checkpoint-store.js';
export type {
  Commit,
  ConversationPersistence,
  ConversationQuery,
  EmployeeSettings,
  Lease,
  RunCheckpoint,
} from './persistence/conversation-persistence.js';
export type {
  ConversationProgress,
  ConversationRecord,
  ConversationStatus,
  NewConversation,
} from './persistence/conversation-record.js';
export type {
  DecidedAction,
  DecisionRecord,
  MessageNode,
  MessageRecord,
  ToolCallOutcome,
  ToolCallRecord,
  ToolCallState,
} from './persistence/message-record.js';
export type {
  TokenCounts,
  UsageDimension,
  UsageFilter,
  UsageRecord,
  UsageSum,
} from './persistence/usage-record.js';
export {
  aiUsageManagerToken,
  type AIUsageManager,
  type ModelPrice,
  type Prices,
  type UsageEvent,
  type UsageQuery,
  type UsageTotal,
} from './usage/ai-usage-manager.js';
export { loadSkills } from './skills/load-skills.js';

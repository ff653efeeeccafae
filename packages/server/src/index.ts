export { createAgentHandler, type AgentHandler } from './create-agent-handler.js';
export type { AgentHandlerOptions, HandlerLimits, TurnRequest } from './handler-options.js';
export type { ApiError, ApiErrorCode } from './http/api-error.js';
export type { ApiAction, ApiApproval, ApiConversation } from './routes/shapes.js';
export type { ChatDataParts, ChatMessage, ChatMetadata } from './turn/chat-message.js';

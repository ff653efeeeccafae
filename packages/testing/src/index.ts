export { createScriptedModel, type ScriptedModel } from './model/create-scripted-model.js';
export { runTool, type RunToolOptions, type ToolRun } from './run-tool.js';
export type { ModelRequest, RequestMessage, RequestTool, RequestToolCall } from './script/model-request.js';
export type {
  ModelScript,
  ScriptedError,
  ScriptedFinishReason,
  ScriptedReply,
  ScriptedToolCall,
  ScriptedUsage,
  ScriptOptions,
} from './script/model-script.js';
export type { ScriptedService } from './script/scripted-service.js';
export { startModelServer, type ModelServer, type ModelServerOptions } from './server/start-model-server.js';

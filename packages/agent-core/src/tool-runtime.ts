// For @deputykit/testing, so that its harness treats a tool exactly as a run does.
export { DEFAULT_LIMITS } from './app/limits.js';
export { ToolCaller } from './tools/call-tool.js';
export { toJson } from './tools/encode-content.js';
export { toRegisteredTool } from './tools/to-registered-tool.js';
export { createToolContext, freezeActor } from './tools/tool-context.js';

import { ToolsManager, type RegisteredTool, type Tool } from '@deputykit/tool-sdk';

const entries = new WeakMap<Tool, RegisteredTool>();

/** Checks and completes a tool as registration would, for one that is in no app's registry. */
export function toRegisteredTool(tool: Tool): RegisteredTool {
  if (!entries.has(tool)) {
    const manager = new ToolsManager(console);
    manager.registerTools(tool);
    entries.set(tool, manager.list()[0]!);
  }
  return entries.get(tool)!;
}

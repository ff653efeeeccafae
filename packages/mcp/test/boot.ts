import { createMcpProvider, type McpProviderOptions } from '@deputykit/mcp';
import {
  loggerToken,
  ServiceContainer,
  ToolsManager,
  toolsManagerToken,
  type AgentState,
  type ToolResult,
} from '@deputykit/tool-sdk';
import { onTestFinished } from 'vitest';

export interface Booted {
  readonly tools: ToolsManager;
  /** Such as `warn: The tool ...`. */
  readonly logs: string[];
  call(
    name: string,
    args?: object,
    options?: { actorId?: string; signal?: AbortSignal },
  ): Promise<ToolResult>;
  shutdown(): Promise<void>;
}

/** Boots the provider with a tool registry and no agent. */
export async function boot(servers: McpProviderOptions['servers']): Promise<Booted> {
  const logs: string[] = [];
  const at = (level: string) => (_details: object, message?: string) => logs.push(`${level}: ${message}`);
  const logger = { debug() {}, info: at('info'), warn: at('warn'), error: at('error') };
  const tools = new ToolsManager(logger);
  const container = new ServiceContainer().instance(loggerToken, logger).instance(toolsManagerToken, tools);
  const provider = createMcpProvider({ servers });
  const shutdown = async (): Promise<void> => void (await provider.shutdown?.(container));
  onTestFinished(shutdown);
  await provider.boot?.(container);

  return {
    tools,
    logs,
    shutdown,
    async call(name, args = {}, { actorId = 'ann', signal = new AbortController().signal } = {}) {
      const actor = { id: actorId, roles: [], isRoot: false };
      const context = { deps: {}, actor, state: {} as AgentState, runtime: { logger, signal } };
      return tools.get(name)!.tool.invoke!(context, args);
    },
  };
}

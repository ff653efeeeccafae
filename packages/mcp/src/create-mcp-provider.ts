import {
  loggerToken,
  toolsManagerToken,
  type ServiceContainer,
  type ServiceProvider,
} from '@deputykit/tool-sdk';
import { toServerSettings, type McpServerConfig } from './server-config.js';
import { ServerTools } from './server-tools.js';

export interface McpProviderOptions {
  /** By name, which becomes part of each tool's name: `mcp-<server>-<tool>`. */
  readonly servers: Readonly<Record<string, McpServerConfig>>;
}

/** An entry of `providers` that registers the tools of MCP servers, and disconnects at shutdown. */
export function createMcpProvider({ servers }: McpProviderOptions): ServiceProvider {
  const allSettings = Object.entries(servers).map(([name, config]) => toServerSettings(name, config));
  const serverNames = allSettings.map(({ name }) => name);
  const runningByApp = new WeakMap<ServiceContainer, ServerTools[]>();

  return {
    async boot(container) {
      const app = {
        tools: container.resolve(toolsManagerToken),
        logger: container.resolve(loggerToken),
        serverNames,
      };
      const running = allSettings.map((settings) => new ServerTools(settings, app));
      runningByApp.set(container, running);
      await Promise.all(running.map((server) => server.start()));
    },
    async shutdown(container) {
      await Promise.all((runningByApp.get(container) ?? []).map((server) => server.stop()));
    },
  };
}

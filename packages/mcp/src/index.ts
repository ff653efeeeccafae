export { createMcpProvider, type McpProviderOptions } from './create-mcp-provider.js';
export type { McpHeaders, McpHttpServer, McpServerConfig, McpStdioServer } from './server-config.js';

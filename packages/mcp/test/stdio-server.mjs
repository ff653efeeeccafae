// `pid` returns the process id and `crash` exits without answering. With --stubborn, only SIGKILL ends it.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

if (process.argv.includes('--stubborn')) {
  process.on('SIGTERM', () => {});
  setTimeout(() => {}, 60_000);
}
const server = new McpServer({ name: 'local', version: '1' });
server.registerTool('pid', {}, () => ({ content: [{ type: 'text', text: String(process.pid) }] }));
server.registerTool('crash', {}, () => process.exit(1));
await server.connect(new StdioServerTransport());

import { pathToFileURL } from 'node:url';
import type { McpServerConfig } from '@deputykit/mcp';
import { expect, it, onTestFinished, vi } from 'vitest';
import { boot } from '../test/boot.js';
import { LocalServer, referenceServerPath } from '../test/local-server.js';

const stdio = { command: process.execPath, args: [referenceServerPath, 'stdio'] };

/** Its own HTTP command listens on every interface, so it is hosted on loopback here. */
async function overHttp(): Promise<McpServerConfig> {
  const { createServer } = await import(new URL('server/index.js', pathToFileURL(referenceServerPath)).href);
  return { url: (await new LocalServer([], () => createServer().server).start()).url };
}

it.each([
  ['stdio', async () => stdio],
  ['streamable HTTP', overHttp],
])("uses the tools of the MCP project's reference server over %s", async (_transport, connect) => {
  const { call, logs } = await boot({ ref: await connect() });
  expect(await call('mcp-ref-echo', { message: '你好' })).toEqual({
    status: 'success',
    content: 'Echo: 你好',
  });
  expect(await call('mcp-ref-get-sum', { a: 2, b: 3 })).toMatchObject({
    content: expect.stringContaining('is 5'),
  });
  expect(await call('mcp-ref-get-sum', { a: 'two' })).toMatchObject({ status: 'error' });
  expect((await call('mcp-ref-get-tiny-image')).content).toContainEqual({
    type: 'image',
    mimeType: 'image/png',
    omittedBytes: expect.any(Number),
  });
  const weather = await call('mcp-ref-get-structured-content', { location: 'Chicago' });
  expect(JSON.parse(weather.content as string)).toHaveProperty('temperature');
  expect(logs.filter((line) => !line.endsWith('it runs only as an MCP task'))).toEqual([]);
});

it("passes a process the given variables and not the app's", async () => {
  vi.stubEnv('DEPUTY_TEST_PRIVATE', 'private');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { call } = await boot({ ref: { ...stdio, env: { GIVEN: 'yes' } } });
  const names = Object.keys(JSON.parse((await call('mcp-ref-get-env')).content as string));
  expect(names).toContain('GIVEN');
  expect(names).not.toContain('DEPUTY_TEST_PRIVATE');
});

import { getEventListeners } from 'node:events';
import { fileURLToPath } from 'node:url';
import { ExposedError } from '@deputykit/tool-sdk';
import { describe, expect, it, vi } from 'vitest';
import { boot } from '../test/boot.js';
import { listed, LocalServer } from '../test/local-server.js';

const soon = (check: () => void): Promise<void> => vi.waitFor(check, { timeout: 10_000, interval: 10 });
const mayHaveRun = { outcomeUnknown: true };

describe('streamable HTTP', () => {
  const serve = (): Promise<LocalServer> => new LocalServer([listed('get'), listed('hang')]).start();

  it('starts without a server that is down, names it, and adds its tools when it comes up', async () => {
    const server = await serve();
    await server.stop();
    const { tools, logs } = await boot({ crm: { url: `${server.url}?key=secret` } });
    expect(logs).toEqual([expect.stringMatching(/^error: .*"crm".*ECONNREFUSED.*Check that it is running/)]);
    expect(logs[0]).not.toContain('secret');

    await server.start();
    await soon(() => expect(tools.names()).toEqual(['mcp-crm-get', 'mcp-crm-hang']));
  });

  it('fails the start for a required server, with the fix and no key', async () => {
    const server = await serve();
    server.status = 401;
    const booting = boot({ crm: { url: new URL(`${server.url}/secret`), required: true } });
    await expect(booting).rejects.toThrow(/"crm".*HTTP 401\. Check the credentials/);
    await expect(booting).rejects.not.toThrow('secret');
  });

  it('reconnects once after a restart between calls, and lists the tools again', async () => {
    const server = await serve();
    const { call, tools } = await boot({ crm: { url: server.url } });
    await server.stop();
    server.tools.push(listed('added'));
    await server.start();

    const results = await Promise.all([call('mcp-crm-get'), call('mcp-crm-get'), call('mcp-crm-get')]);
    expect(results.map(({ status }) => status)).toEqual(['success', 'success', 'success']);
    expect([server.calls.length, server.sessions.size]).toEqual([3, 1]);
    await soon(() => expect(tools.names()).toContain('mcp-crm-added'));
  });

  it('says that a call was not sent while the server is down, and works afterwards', async () => {
    const server = await serve();
    const { call, tools } = await boot({ crm: { url: server.url } });
    await server.stop();
    expect(await call('mcp-crm-get')).toEqual({
      status: 'error',
      content: expect.stringMatching(/"crm".*not sent/),
    });
    server.tools.push(listed('added'));
    await server.start();
    expect(await call('mcp-crm-get')).toEqual({ status: 'success', content: 'get' });
    await soon(() => expect(tools.names()).toContain('mcp-crm-added'));
  });

  it('never repeats a call that was in flight at a restart', async () => {
    const server = await serve();
    const { call } = await boot({ crm: { url: server.url, timeoutMs: 600_000 } });
    const hanging = call('mcp-crm-hang').catch((error: unknown) => error);
    await soon(() => expect(server.calls).toHaveLength(1));
    await server.stop();
    await server.start();

    expect(await hanging).toMatchObject(mayHaveRun);
    await call('mcp-crm-get');
    expect(server.calls.map(({ name }) => name)).toEqual(['hang', 'get']);
  });

  it('cancels an aborted call at the server, and sends none that is already aborted', async () => {
    const server = await serve();
    const { call } = await boot({ crm: { url: server.url } });
    const run = new AbortController();
    await call('mcp-crm-get', {}, run);
    expect(getEventListeners(run.signal, 'abort')).toEqual([]);

    const hanging = call('mcp-crm-hang', {}, run);
    await soon(() => expect(server.calls).toHaveLength(2));
    run.abort(new Error('Stop'));
    await expect(hanging).rejects.toThrow('Stop');
    await soon(() => expect(server.calls[1]?.signal.aborted).toBe(true));
    await expect(call('mcp-crm-get', {}, run)).rejects.toThrow('Stop');
    expect(server.calls).toHaveLength(2);
  });

  it('gives each actor their own headers and session, and ends all sessions at shutdown', async () => {
    const server = await serve();
    let version = 1;
    const { call, shutdown } = await boot({
      crm: {
        url: server.url,
        async headers(actor) {
          if (actor?.id === 'eve') throw new ExposedError('Link your account.');
          return { authorization: `${actor?.id ?? 'app'}-${version}` };
        },
      },
    });
    await Promise.all(['ann', 'bob', 'ann'].map((actorId) => call('mcp-crm-get', { actorId }, { actorId })));
    expect(
      server.calls.map(({ args, headers }) => `${args?.actorId} ${headers?.authorization}`).toSorted(),
    ).toEqual(['ann ann-1', 'ann ann-1', 'bob bob-1']);
    expect(new Set(server.calls.map(({ sessionId }) => sessionId)).size).toBe(2);

    version++;
    await call('mcp-crm-get');
    expect(server.calls.at(-1)?.headers?.authorization).toBe('ann-2');
    await soon(() => expect(server.sessions.size).toBe(3));
    await expect(call('mcp-crm-get', {}, { actorId: 'eve' })).rejects.toMatchObject({ expose: true });

    await shutdown();
    expect(server.sessions.size).toBe(0);
  });

  it('keeps at most 100 actors connected, without cutting off a running call', async () => {
    const server = await serve();
    const { call } = await boot({ crm: { url: server.url, headers: () => ({}) } });
    const run = new AbortController();
    const hanging = call('mcp-crm-hang', {}, run);
    for (let n = 0; n < 102; n++) await call('mcp-crm-get', {}, { actorId: `user${n}` });
    run.abort(new Error('Still running'));
    await expect(hanging).rejects.toThrow('Still running');
    await soon(() => expect(server.sessions.size).toBe(101));
  });
});

describe('stdio', () => {
  const command = process.execPath;
  const script = fileURLToPath(new URL('../test/stdio-server.mjs', import.meta.url));
  const wrapper = fileURLToPath(new URL('../test/wrapper.mjs', import.meta.url));
  const expectEnded = (pid: unknown): void => expect(() => process.kill(Number(pid), 0)).toThrow('ESRCH');

  it('starts the process again after a crash, and ends it at shutdown', async () => {
    const { call, shutdown } = await boot({ local: { command, args: [script] } });
    const first = await call('mcp-local-pid');
    await expect(call('mcp-local-crash')).rejects.toMatchObject(mayHaveRun);
    const second = await call('mcp-local-pid');
    expect(second.status).toBe('success');
    expect(second.content).not.toBe(first.content);

    await shutdown();
    expectEnded(second.content);
    expect(await call('mcp-local-pid')).toMatchObject({ content: expect.stringContaining('not sent') });
  });

  it('ends a process that ignores being asked to', async () => {
    const { call, shutdown } = await boot({ local: { command, args: [script, '--stubborn'] } });
    const { content: pid } = await call('mcp-local-pid');
    await shutdown();
    expectEnded(pid);
  });

  it('ends the server behind wrappers such as npx, even one that ignores being asked to', async () => {
    const { call, shutdown } = await boot({
      local: { command, args: [wrapper, wrapper, script, '--stubborn'] },
    });
    const { content: pid } = await call('mcp-local-pid');
    await shutdown();
    await soon(() => expectEnded(pid));
  });

  it('ends a server behind a wrapper that never finished its handshake', async () => {
    const silent = 'console.error(`pid ${process.pid}`); setTimeout(() => {}, 60_000)';
    const { logs, shutdown } = await boot({
      local: { command, args: [wrapper, '-e', silent], connectTimeoutMs: 1500 },
    });
    await shutdown();
    await soon(() => expectEnded(/pid (\d+)/.exec(logs[0]!)![1]));
  });

  it.each([
    ['is not installed', { command: 'deputy-no-such-command' }, /ENOENT/],
    ['exits', { command, args: ['-e', 'console.error("Set API_KEY"); process.exit(1)'] }, /Set API_KEY/],
    [
      'stays silent',
      { command, args: ['-e', 'process.stdin.resume()'], connectTimeoutMs: 200 },
      /within 200 ms/,
    ],
  ])('names the server, the cause and the fix when the command %s', async (_fault, config, cause) => {
    const booting = boot({ local: { ...config, required: true } });
    await expect(booting).rejects.toThrow(/"local".*Check that the command is installed/);
    await expect(booting).rejects.toThrow(cause);
  });
});

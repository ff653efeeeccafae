import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startModelServer, type ModelScript } from '@deputykit/testing';
import { expect, onTestFinished, test } from 'vitest';
import { script } from '../src/agents/scripted-model.js';

const timeout = 60_000;

/** Runs the demo as real processes, with pipes in place of a terminal. */
async function runDemo(env: Record<string, string> = {}): Promise<string> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', 'src/terminal/main.ts'],
    {
      cwd: fileURLToPath(new URL('..', import.meta.url)),
      env: { ...process.env, OPENAI_API_KEY: '', ...env },
    },
  );
  return stdout;
}

async function startEndpoint(replies: ModelScript) {
  const server = await startModelServer(replies);
  onTestFinished(() => server.close());
  return {
    server,
    env: { OPENAI_API_KEY: 'test-key', OPENAI_BASE_URL: server.baseURL, OPENAI_MODEL: 'my-model' },
  };
}

function expectOneRefundAcrossTwoProcesses(output: string): void {
  const [, firstId, first, secondId, second] = output.split(/── Process (\d+)/);
  expect(firstId).not.toBe(secondId);
  expect(first).toContain('✓ get-order {"orderId":1001');
  expect(first).toContain('✗ get-order "Order 2001 does not exist, or belongs to another team."');
  expect(first).toContain('Paused for approval.');
  expect(first).not.toContain('✓ refund-order');
  expect(second).toContain('There is no terminal to ask, so the demo approves.');
  expect(second).toContain('Refund rows: 1\n  {"id":1,"orderId":1001,"amountCents":8900,"createdBy":"ada"}');
  expect(second).toMatch(/Usage: 4 model calls, \d+ tokens in, \d+ out/);
}

test('with no key, the demo says that it is scripted, and can be run twice', { timeout }, async () => {
  for (const output of [await runDemo(), await runDemo()]) {
    expect(output).toMatch(/^Using a scripted model\./);
    expectOneRefundAcrossTwoProcesses(output);
  }
});

test('with a key, the demo uses the model at OPENAI_BASE_URL', { timeout }, async () => {
  const { server, env } = await startEndpoint(script);
  const output = await runDemo(env);

  expect(output).toMatch(/^Using the model my-model\./);
  expectOneRefundAcrossTwoProcesses(output);
  expect(server.requests.map(({ model, headers }) => [model, headers.authorization])).toEqual(
    Array(4).fill(['my-model', 'Bearer test-key']),
  );
});

test('a refused key ends the demo with the cause', { timeout }, async () => {
  const { env } = await startEndpoint([{ error: { status: 401, message: 'Incorrect API key' } }]);

  await expect(runDemo(env)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/The run failed with \w+: .*Incorrect API key/),
  });
});

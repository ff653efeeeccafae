import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { LLMock } from '@copilotkit/aimock';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { REPORTS, start } from '../../examples/nightly-report/test/start.js';
import { freshDatabase } from '../support/databases.js';

// The example uses the built packages.
beforeAll(() => promisify(execFile)('pnpm', ['build']), 300_000);

test('two workers share the nightly reports', { timeout: 120_000 }, async () => {
  const { url } = await freshDatabase('postgres');
  const run = await start({ REPORT_DATABASE: url });
  expect(run).toMatchObject({ code: 0, stderr: '', reports: REPORTS });
  expect(run.writers).toEqual(new Set(run.stdout.match(/(?<=Worker )\d+/g)));
  expect(run.writers.size).toBe(2);
});

test("with a key it uses OpenAI's client, here against a mock", { timeout: 120_000 }, async () => {
  const mock = new LLMock({ port: 0, host: '127.0.0.1' });
  mock.onMessage(/Report the orders/, { content: '{"orders":1,"cents":250,"summary":"Mocked."}' });
  const baseURL = `${await mock.start()}/v1`;
  onTestFinished(() => mock.stop());
  const { url } = await freshDatabase('sqlite');
  const run = await start({ REPORT_DATABASE: url, OPENAI_API_KEY: 'test', OPENAI_BASE_URL: baseURL });
  expect(run).toMatchObject({ code: 0, stderr: '' });
  expect(run.reports).toContain('north: 1 orders, 2.50 EUR. Mocked.');
  expect(run.stdout).not.toContain('scripted');
});

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dayBefore } from '../src/settings.js';
import { REPORTS, start } from './start.js';

test(
  'reports that miss their deadline are finished by the next start, and not written again',
  { timeout: 120_000 },
  async () => {
    const folder = await mkdtemp(join(tmpdir(), 'nightly-report-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const env = { REPORT_DATABASE: join(folder, 'shop.db') };

    const late = await start({ ...env, REPORT_DEADLINE_MS: '100' });
    expect(late).toMatchObject({ code: 1, reports: [] });
    expect(late.stderr.match(/ABORTED/g)).toHaveLength(4);

    const finished = await start(env);
    expect(finished).toMatchObject({ code: 0, stderr: '', reports: REPORTS });
    expect(finished.stdout).toContain('Model: scripted');
    expect(await start(env)).toEqual(finished);
  },
);

test("yesterday is the shop's, also when the clocks have just changed", () => {
  expect(dayBefore(new Date('2026-03-29T22:30Z'))).toBe('2026-03-29');
  expect(dayBefore(new Date('2026-10-25T22:30Z'))).toBe('2026-10-24');
});

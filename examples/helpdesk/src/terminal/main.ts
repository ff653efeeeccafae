// The demo is two processes that share nothing but a folder: ask.ts pauses on a refund, and decide.ts answers.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = mkdtempSync(join(tmpdir(), 'helpdesk-'));
// Ctrl-C ends the step that is running. This process stays to remove the folder.
process.on('SIGINT', () => {});

for (const step of ['ask.ts', 'decide.ts']) {
  const file = fileURLToPath(new URL(step, import.meta.url));
  const { status } = spawnSync(process.execPath, [...process.execArgv, file, folder], { stdio: 'inherit' });
  process.exitCode = status ?? 1;
  if (status !== 0) break;
}
rmSync(folder, { recursive: true });

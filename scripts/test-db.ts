// Runs vitest with PostgreSQL and MariaDB at hand: on every suite that uses a database server, or with the
// arguments given. A server whose URL is not in the environment is started for the run and removed after it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { urlVariables } from '../tests/support/connect.js';
import { startMariaDb, startPostgres, type TestServer } from '../tests/support/servers.js';

const starters = { [urlVariables.postgres]: startPostgres, [urlVariables.mysql]: startMariaDb };
const given = process.argv.slice(2).filter((argument) => argument !== '--');
const suites = [
  'related',
  '--run',
  '--typecheck.enabled=false',
  'tests/support/databases.ts',
  'tests/support/servers.ts',
];
const vitest = fileURLToPath(new URL('../node_modules/vitest/vitest.mjs', import.meta.url));

const interrupted = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupted.abort());

const servers: TestServer[] = [];
try {
  const env = { ...process.env };
  for (const [variable, start] of Object.entries(starters)) {
    if (env[variable]) continue;
    const server = await start();
    servers.push(server);
    env[variable] = server.url;
  }
  const args = [vitest, ...(given.length > 0 ? ['run', ...given] : suites)];
  const child = spawn(process.execPath, args, { env, stdio: 'inherit', signal: interrupted.signal });
  const [code] = await once(child, 'exit');
  process.exitCode = code ?? 1;
} finally {
  await Promise.all(servers.map((server) => server.stop()));
}

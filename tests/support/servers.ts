import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

/** A throwaway server on loopback, with its default settings and its data in a temporary folder. */
export interface TestServer {
  readonly url: string;
  /** Ends the process and keeps the data. A `crash` gives it no time to finish anything. */
  halt(how?: 'clean' | 'crash'): Promise<void>;
  /** Starts a halted server on the same port and data. Resolves once it takes connections. */
  resume(): Promise<void>;
  restart(how?: 'clean' | 'crash'): Promise<void>;
  /** Ends the process and removes the data. */
  stop(): Promise<void>;
}

interface Recipe {
  readonly url: string;
  readonly initialize?: readonly [program: string, ...args: string[]];
  readonly serve: readonly [program: string, ...args: string[]];
  readonly ready: RegExp;
  readonly signals: Readonly<Record<'clean' | 'crash', NodeJS.Signals>>;
}

export function startPostgres(): Promise<TestServer> {
  return start((folder, port) => ({
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    initialize: [
      'initdb',
      '-D',
      folder,
      '-U',
      'postgres',
      '-A',
      'trust',
      '-E',
      'UTF8',
      '--locale=C',
      '--no-sync',
    ],
    serve: ['postgres', '-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', folder],
    ready: /ready to accept connections/,
    // SIGQUIT also ends the backends, which SIGKILL would leave behind. The next start replays the log.
    signals: { clean: 'SIGINT', crash: 'SIGQUIT' },
  }));
}

export function startMariaDb(): Promise<TestServer> {
  return start((folder, port) => {
    const data = ['--no-defaults', `--datadir=${folder}`];
    return {
      url: `mysql://root@127.0.0.1:${port}/mysql`,
      initialize: [
        'mariadb-install-db',
        ...data,
        '--auth-root-authentication-method=normal',
        '--skip-test-db',
      ],
      serve: ['mariadbd', ...data, '--bind-address=127.0.0.1', `--port=${port}`, `--socket=${folder}/socket`],
      ready: /ready for connections/,
      signals: { clean: 'SIGTERM', crash: 'SIGKILL' },
    };
  });
}

export function startRedis(): Promise<TestServer> {
  return start((folder, port) => ({
    url: `redis://127.0.0.1:${port}`,
    serve: ['redis-server', '--bind', '127.0.0.1', '--port', `${port}`, '--dir', folder],
    ready: /Ready to accept connections/,
    signals: { clean: 'SIGTERM', crash: 'SIGKILL' },
  }));
}

async function start(plan: (folder: string, port: number) => Recipe): Promise<TestServer> {
  const folder = await mkdtemp(join(tmpdir(), 'deputy-server-'));
  const { url, initialize, serve, ready, signals } = plan(folder, await freePort());
  // PostgreSQL and MariaDB refuse to run as root, so root runs them as "nobody".
  const account = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  const options = { ...account, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  let child: ChildProcess | undefined;
  const killAtExit = () => child?.kill(signals.crash);

  const server: TestServer = {
    url,
    async halt(how = 'clean') {
      if (child?.kill(signals[how])) await once(child, 'exit');
    },
    async resume() {
      child = spawn(findProgram(serve[0]), serve.slice(1), { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
      await waitForOutput(child, ready);
    },
    async restart(how) {
      await server.halt(how);
      await server.resume();
    },
    async stop() {
      await server.halt('crash');
      process.off('exit', killAtExit);
      await rm(folder, { recursive: true, force: true });
    },
  };

  process.on('exit', killAtExit);
  try {
    if (account) await chown(folder, account.uid, account.gid);
    if (initialize) await promisify(execFile)(findProgram(initialize[0]), initialize.slice(1), options);
    await server.resume();
    return server;
  } catch (error) {
    await server.stop();
    throw error;
  }
}

/** Looks on PATH, where conda-forge's builds are, and then where Debian keeps its own. */
function findProgram(name: string): string {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).toSorted((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(debian, version, 'bin')),
    '/usr/sbin',
  ];
  const path = folders.map((folder) => join(folder, name)).find((candidate) => existsSync(candidate));
  if (!path)
    throw new Error(
      `"${name}" is not installed. Debian has it in postgresql, mariadb-server or redis-server.`,
    );
  return path;
}

function waitForOutput(child: ChildProcess, ready: RegExp): Promise<void> {
  return new Promise((resolve, reject) => {
    let output = '';
    const fail = (reason: string) => reject(new Error(`${child.spawnfile} ${reason}:\n${output}`));
    setTimeout(fail, 60_000, 'was not ready after a minute').unref();
    child.on('error', reject).on('close', () => fail('ended before it was ready'));
    for (const stream of [child.stdout!, child.stderr!]) {
      stream.on('data', (data) => {
        output = (output + data).slice(-10_000);
        if (ready.test(output)) resolve();
      });
    }
  });
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

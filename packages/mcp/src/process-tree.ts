import { execFile } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

/** The same wait that the SDK gives the command itself before each signal. */
const GRACE_MS = 2000;
const POLL_MS = 20;

/** The processes that `pid` started, at any depth. Ask while it lives: afterwards they have another parent. */
export async function listDescendants(pid: number): Promise<number[]> {
  const processes = await listProcesses();
  const family = new Set([pid]);
  for (const member of family) {
    for (const [child, parent] of processes) if (parent === member) family.add(child!);
  }
  return [...family].slice(1);
}

/** Gives the processes time to exit, then sends SIGTERM, and after as long again SIGKILL. */
export async function endProcesses(pids: readonly number[]): Promise<void> {
  let alive = pids;
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    const deadline = performance.now() + GRACE_MS;
    while (alive.length > 0 && performance.now() < deadline) {
      await sleep(POLL_MS);
      // One that has ended is forgotten at once, since its id may be given out again.
      alive = alive.filter((pid) => send(pid, 0));
    }
    alive = alive.filter((pid) => send(pid, signal));
  }
}

function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** Each row is a process id and its parent's. Slim Linux images have no `ps`, and Windows has neither source. */
async function listProcesses(): Promise<number[][]> {
  if (process.platform === 'win32') return [];
  if (process.platform !== 'linux') {
    const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=', '-o', 'ppid=']);
    return stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  }
  const rows: number[][] = [];
  for (const pid of (await readdir('/proc')).filter((name) => /^\d+$/.test(name))) {
    // "pid (name) state parent ...", where the name may hold anything. The process may be gone by now.
    const stat = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
    rows.push([Number(pid), Number(stat.slice(stat.lastIndexOf(')')).split(' ')[2])]);
  }
  return rows;
}

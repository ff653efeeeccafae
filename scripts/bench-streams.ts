// Many chat streams at once through one server process: after a build, `npx tsx scripts/bench-streams.ts`.
// Any arguments are Node options for the server, such as --max-old-space-size=256.
// The scripted model, the server and the clients (this process) are three processes on loopback.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { request, type IncomingMessage } from 'node:http';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const STREAMS = 500;
const SERVER_OPTIONS = process.argv.slice(2);
const MEMORY_LIMIT_MIB = 500;
const LONG = { tokens: 150, tokenMs: 100 };
const SHORT = { tokens: 3, tokenMs: 1 };

type Reply = typeof LONG;

interface Target {
  /** Does what comes before the clock starts, and gives the request to time. */
  prepare(user: string, prompt: string): Promise<() => Promise<IncomingMessage>>;
  textOf(event: string): string | undefined;
}

async function post(url: string, user: string, body: object): Promise<IncomingMessage> {
  const headers = { 'content-type': 'application/json', 'x-user': user };
  const sent = request(url, { method: 'POST', headers, agent: false }).end(JSON.stringify(body));
  return ((await once(sent, 'response')) as [IncomingMessage])[0];
}

function modelItself(url: string): Target {
  return {
    prepare: async (user, content) => () =>
      post(`${url}/chat/completions`, user, {
        model: 'scripted',
        stream: true,
        messages: [{ role: 'user', content }],
      }),
    textOf: (event) => JSON.parse(event).choices[0]?.delta.content,
  };
}

function throughDeputy(url: string): Target {
  return {
    async prepare(user, text) {
      const created = await json(await post(`${url}/conversations`, user, { username: 'clerk' }));
      const messages = [{ id: 'first', role: 'user', parts: [{ type: 'text', text }] }];
      return () => post(`${url}/chat`, user, { id: (created as { sessionId: string }).sessionId, messages });
    },
    textOf: (event) => JSON.parse(event).delta,
  };
}

/** `gapMs` is the time between two starts. Without it, each stream starts when the one before has ended. */
async function measure(target: Target, count: number, reply: Reply, gapMs?: number) {
  const expected = Array.from({ length: reply.tokens }, (_, index) => `word${index} `).join('');
  const starts = [];
  for (let user = 0; user < count; user++)
    starts.push(await target.prepare(`u${user}`, JSON.stringify(reply)));
  const firstTokenMs: number[] = [];
  let [open, mostOpen, whole] = [0, 0, 0];

  async function read(start: () => Promise<IncomingMessage>): Promise<void> {
    const startedAt = performance.now();
    let [text, rest, done] = ['', '', false];
    for await (const piece of (await start()).setEncoding('utf8')) {
      const events = (rest + piece).split('\n\n');
      rest = events.pop()!;
      for (const event of events) {
        done = event === 'data: [DONE]';
        const delta = event.startsWith('data: {') && target.textOf(event.slice('data: '.length));
        if (!delta) continue;
        if (!text) {
          firstTokenMs.push(performance.now() - startedAt);
          mostOpen = Math.max(mostOpen, ++open);
        }
        text += delta;
      }
    }
    if (text) open--;
    if (done && text === expected) whole++;
  }

  if (gapMs === undefined) for (const start of starts) await read(start);
  else
    await Promise.all(
      starts.map((start, at) => sleep(at * gapMs).then(() => read(start).catch(console.error))),
    );
  firstTokenMs.sort((a, b) => a - b);
  const quantile = (share: number): number => firstTokenMs[Math.ceil(share * firstTokenMs.length) - 1]!;
  return { dropped: count - whole, mostOpen, p50: quantile(0.5), p95: quantile(0.95) };
}

const children: ChildProcess[] = [];

async function startProcess(
  file: string,
  execArgv: string[],
  ...args: string[]
): Promise<[ChildProcess, string]> {
  const child = fork(new URL(file, import.meta.url), args, { execArgv });
  children.push(child);
  const [url] = (await once(child, 'message')) as [string];
  return [child, url];
}

const folder = await mkdtemp(join(tmpdir(), 'deputy-bench-'));
try {
  const [, modelUrl] = await startProcess('bench-streams-model.ts', process.execArgv);
  const direct = modelItself(modelUrl);
  await measure(direct, 100, SHORT);

  const loads: [name: string, waves: number, count: number, reply: Reply, gapMs?: number][] = [
    ['one at a time', 1, 200, SHORT],
    [`${STREAMS}, one every 20 ms`, 1, STREAMS, LONG, 20],
    [`${STREAMS} in the same instant`, 1, STREAMS, LONG, 0],
    [`${STREAMS} in the same instant, 4 times over`, 4, STREAMS, LONG, 0],
  ];
  const rows = [];
  for (const [load, waves, ...shape] of loads) {
    // A server of its own, so that each load has its own peak of memory.
    const database = join(folder, `${rows.length}.db`);
    const [server, serverUrl] = await startProcess(
      'bench-streams-server.mjs',
      SERVER_OPTIONS,
      modelUrl,
      database,
    );
    const deputy = throughDeputy(serverUrl);
    await measure(deputy, 100, SHORT);
    const base = await measure(direct, ...shape);
    const results = [];
    while (results.length < waves) results.push(await measure(deputy, ...shape));
    server.send('memory');
    const [peakMiB] = (await once(server, 'message')) as [number];
    server.kill();
    const last = results.at(-1)!;
    rows.push({
      load,
      'most at once': last.mostOpen,
      dropped: results.reduce((sum, { dropped }) => sum + dropped, 0),
      'direct p50 ms': +base.p50.toFixed(1),
      'added p50 ms': +(last.p50 - base.p50).toFixed(1),
      'added p95 ms': +(last.p95 - base.p95).toFixed(1),
      'peak MiB': Math.round(peakMiB),
    });
  }

  console.log(
    `Node ${process.version} ${SERVER_OPTIONS.join(' ')}, ${availableParallelism()} cores (${cpus()[0]?.model}), SQLite, scripted model.`,
  );
  console.log(
    'Time to the first token. "Added" is through the server, less straight to the model under the same load.',
  );
  console.table(rows);
  const allAtOnce = rows.at(-1)!['most at once'] === STREAMS;
  if (!allAtOnce || rows.some((row) => row.dropped > 0 || row['peak MiB'] >= MEMORY_LIMIT_MIB))
    process.exitCode = 1;
} finally {
  for (const child of children) child.kill();
  await rm(folder, { recursive: true });
}

import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** Starts three processes on a script that calls `joinRace`, lets them go together, and returns their results. */
export async function race<Result>(script: string, url: string): Promise<Result[]> {
  const runners = Array.from({ length: 3 }, () =>
    fork(new URL(script, import.meta.url), { execArgv: ['--import', 'tsx'] }),
  );
  await Promise.all(runners.map(nextMessage));
  for (const runner of runners) runner.send(url);
  return Promise.all(runners.map(nextMessage<Result>));
}

export async function joinRace(run: (url: string) => Promise<string[] | number>): Promise<void> {
  process.send!('ready');
  const [url] = await once(process, 'message');
  process.send!(await run(url), () => process.disconnect());
}

function nextMessage<Message>(child: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    child.once('message', resolve);
    child.once('close', (code) => reject(new Error(`A process ended with code ${code}.`)));
  });
}

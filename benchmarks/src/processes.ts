import { fork, type Serializable } from 'node:child_process';
import { once } from 'node:events';

export interface Child {
  /** Sends a message, and waits for the answer. */
  ask<Answer>(message: Serializable): Promise<Answer>;
  stop(): Promise<unknown>;
}

/** Starts a module of this folder that calls `answerWith`, and waits until it does. */
export async function startChild(
  module: string,
  args: string[] = [],
  execArgv: string[] = [],
): Promise<Child> {
  const env = {
    ...process.env,
    MASTRA_TELEMETRY_DISABLED: '1',
    OPENAI_AGENTS_DISABLE_TRACING: '1',
    LANGSMITH_TRACING: 'false',
  };
  const child = fork(new URL(module, import.meta.url), args, { env, execArgv });
  const exited = once(child, 'exit');
  const next = <Answer>(): Promise<Answer> =>
    Promise.race([
      once(child, 'message').then(([answer]) => answer as Answer),
      exited.then(() => Promise.reject(new Error(`${module} ${args.join(' ')} exited.`))),
    ]);
  await next();
  return {
    ask: (message) => (child.send(message), next()),
    stop: () => (child.disconnect(), exited),
  };
}

export function answerWith<Message>(
  handle: (message: Message) => Serializable | Promise<Serializable>,
): void {
  process.on('message', async (message) => process.send!(await handle(message as Message)));
  process.on('disconnect', () => process.exit());
  process.send!('ready');
}

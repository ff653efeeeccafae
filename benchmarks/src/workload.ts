import { z } from 'zod';

export const MODEL = 'scripted';
export const INSTRUCTIONS = 'You are a support agent. Look orders up before you answer.';
export const QUESTION = 'What is the state of my three orders?';
export const TOOL_CALLS_PER_TURN = 3;

export const lookup = {
  name: 'lookup',
  description: 'Look up one order.',
  schema: z.object({ orderId: z.string() }),
};

export const RESULT_MARK = 'shipped';

/** 750 bytes as JSON. */
export function lookUp(orderId: string): { orderId: string; notes: string } {
  const room = 750 - JSON.stringify({ orderId, notes: '' }).length;
  return { orderId, notes: `${RESULT_MARK} `.padEnd(room, 'lorem ipsum ') };
}

export const SHORT_ANSWER = 'All three orders have shipped and should arrive this week.';
export const LONG_ANSWER: readonly string[] = Array.from({ length: 300 }, (_, index) => `w${index} `);

export interface Scenario {
  readonly title: string;
  readonly turns: number;
  readonly stream: boolean;
  /** Per round. */
  readonly conversations: number;
}

export const SCENARIOS = {
  single: { title: 'new conversation, 1 turn', turns: 1, stream: false, conversations: 100 },
  long: { title: 'one conversation, 50 turns', turns: 50, stream: false, conversations: 1 },
  streamed: { title: 'streamed, 300 chunks', turns: 1, stream: true, conversations: 50 },
} satisfies Record<string, Scenario>;

export interface Environment {
  readonly baseURL: string;
  /** A SQLite file of the contestant's own. */
  readonly file: string;
  readonly runTool: typeof lookUp;
}

/** Sends one user message, and returns the answer as the caller received it. */
export type Turn = (text: string, stream: boolean) => Promise<string>;

/** Sets a contestant up, and returns its way to begin a conversation. */
export type Contestant = (environment: Environment) => Promise<() => Turn | Promise<Turn>>;

export async function joinText<Part>(
  parts: AsyncIterable<Part>,
  textOf: (part: Part) => string,
): Promise<string> {
  let text = '';
  for await (const part of parts) text += textOf(part);
  return text;
}

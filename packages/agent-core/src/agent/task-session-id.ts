import { derivedId } from '../util/snowflakes.js';

/** The conversation that `runTask` uses for this user and key, whether or not the task has started. */
export function taskSessionId({ userId, key }: { userId: string | number; key: string }): string {
  return derivedId('task', String(userId), key);
}

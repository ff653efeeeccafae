import { createWorkerProvider, defineTask, type TaskQueue } from '@deputykit/worker';
import { expectTypeOf, test } from 'vitest';
import { z } from 'zod';

declare const queue: TaskQueue;

const count = defineTask({
  name: 'count',
  input: z.object({ region: z.string().default('north') }),
  options: ({ input }) => ({ prompt: input.region, responseFormat: z.object({ total: z.number() }) }),
});
const plain = defineTask({ name: 'plain', options: () => ({ prompt: 'Go.' }) });

test('the callbacks get the parsed input and the typed result', () => {
  type Arguments = Parameters<NonNullable<typeof count.onResult>>;
  expectTypeOf<Arguments[0]['structuredResponse']>().toEqualTypeOf<{ total: number } | undefined>();
  expectTypeOf<Arguments[1]['input']>().toEqualTypeOf<{ region: string }>();
});

test('a request needs the input of its task, and no other', () => {
  expectTypeOf(createWorkerProvider({ url: '', tasks: [count, plain] })).toBeObject();
  void queue.enqueue(count, { userId: 1, input: {} });
  void queue.enqueue(plain, { userId: 1 });
  // @ts-expect-error The input is missing.
  void queue.enqueue(count, { userId: 1 });
  // @ts-expect-error The task takes none.
  void queue.enqueue(plain, { userId: 1, input: {} });
});

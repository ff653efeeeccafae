import { expect, test } from 'vitest';
import { failure, openDesk, say } from './desk.js';

const withFile = (mediaType: string) =>
  say([
    { type: 'text', text: 'Read this.' },
    { type: 'file', data: 'AAAA', mediaType },
  ]);

test('a file that the client cannot send fails its own turn, and no later one', async () => {
  const desk = await openDesk(() => 'Done.');
  const agent = await desk.agent();

  const error = await failure(agent.invoke(withFile('application/vnd.ms-excel')));
  expect(error.rootMessage).toContain('application/vnd.ms-excel');

  expect((await agent.invoke(say('Never mind.'))).message?.content).toBe('Done.');
  expect(desk.requests.at(-1)!.messages[0]!.text).toContain('file is left out');
  expect((await desk.texts(agent))[0]).toMatchObject([{}, { data: 'AAAA' }]);
});

test('an image that the provider refuses is left out of later turns only', async () => {
  const desk = await openDesk(({ messages }) =>
    messages.some(({ blocks }) => blocks.some(({ text }) => text === undefined))
      ? { error: { status: 400, message: 'Could not process the image.' } }
      : 'Done.',
  );
  const agent = await desk.agent();
  const twoMessages = { userMessages: [...withFile('image/png').userMessages, ...say('And?').userMessages] };

  expect((await failure(agent.invoke(twoMessages))).rootMessage).toBe('Could not process the image.');
  expect((await agent.invoke(say('Never mind.'))).message?.content).toBe('Done.');
});

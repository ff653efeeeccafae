import { defineTools } from '@deputykit/tool-sdk';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { ann, answer, calls, failure, mia, ok, openDesk, results, say } from './desk.js';

it('refuses a guard that is misspelt or misplaced, and names it', async () => {
  const desk = await openDesk([], { employees: [{ username: 'clerk', systemPrompt: '' }] });
  const skillSettings = { tools: ['lookup'] };
  const { sessionId } = await desk.agent();
  const attempts: Record<string, () => Promise<unknown>> = {
    canDecid: () => desk.start({ canDecid: () => false } as never),
    skillSetting: () => desk.agent({ skillSetting: skillSettings } as never),
    'state.*skillSettings': () => desk.employee('clerk', { state: { skillSettings } } as never),
    skilSettings: () => desk.factory.runTask({ userId: 'ann', prompt: 'Go', skilSettings: {} } as never),
    'inside options': () => desk.conversations.create({ userId: 'ann', skillSettings } as never),
    'cannot narrow': () =>
      desk.factory.openAgent({ sessionId, actor: ann, runtime: desk.runtime, skillSettings } as never),
  };
  for (const [named, attempt] of Object.entries(attempts))
    expect((await failure(attempt())).message).toMatch(new RegExp(named));
});

it("shows a preview's refusal of an edit only to someone who may decide those arguments", async () => {
  const close = defineTools({
    definition: { name: 'close', description: 'Close an account.', schema: z.object({ id: z.string() }) },
    preview: (_, { id }) => (id === 'a1' ? ok(id) : { status: 'error', content: `${id} owes 900.` }),
    invoke: () => ok('Closed.'),
  });
  const desk = await openDesk([calls({ name: 'close', args: { id: 'a1' } })], {
    tools: [close],
    canDecide: ({ action }) => String(action.args.id).startsWith('a'),
  });
  const agent = await desk.agent();
  const paused = await agent.invoke(say());
  async function edit(id: string): Promise<string> {
    const request = answer(paused, { type: 'edit', editedAction: { name: 'close', args: { id } } });
    return (await failure((await desk.open(agent, mia)).resumeInvoke(request))).message;
  }
  expect(await edit('a2')).toContain('owes 900');
  expect(await edit('b1')).toBe('This user may not approve "close" with the edited arguments.');
});

it('hands on the whole of a nested object whose schema lists no field', async () => {
  const schema = { type: 'object', properties: { body: { type: 'object', properties: {} } } };
  const post = defineTools({
    defaultPermission: 'ALLOW',
    definition: { name: 'post', description: 'Post.', schema },
    invoke: (_, args) => ok(args),
  });
  const desk = await openDesk([calls({ name: 'post', args: { body: { a: 1 }, stray: 1 } }), 'Done.'], {
    tools: [post],
  });
  await (await desk.agent()).invoke(say());
  expect(results(desk.requests.at(-1))).toEqual([ok({ body: { a: 1 } })]);
});

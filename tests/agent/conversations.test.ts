import { describe, expect, it } from 'vitest';
import { answer, approve, calls, codeOf, collect, mia, openDesk, plans, refund, root, say } from './desk.js';

const counting = ({ index }: { index: number }) => `A${index}`;

describe('a conversation', () => {
  it('is not found by anyone else, root included, on every entry', async () => {
    const desk = await openDesk([calls(refund('A'))], {
      employees: [{ username: 'clerk', systemPrompt: '', tools: [{ name: 'refund' }] }],
    });
    const agent = await desk.employee('clerk');
    const { messageId } = (await agent.invoke(say())).message!;
    const before = await desk.conversation(agent);
    const { conversations } = desk;
    for (const [sessionId, actor] of [
      [agent.sessionId, root],
      ['no such\0id', mia],
    ] as const) {
      const key = { sessionId, userId: actor.id };
      const entries = [
        conversations.get(key),
        conversations.update({ ...key, title: 'Mine' }),
        conversations.delete(key),
        conversations.getMessages(key),
        conversations.switchBranch({ ...key, messageId }),
        conversations.abort(key),
        desk.open(key, actor),
        desk.agent({ sessionId, actor }),
        desk.employee('clerk', { actor, state: { sessionId } }),
      ];
      expect(new Set(await Promise.all(entries.map(codeOf)))).toEqual(new Set(['NOT_FOUND']));
      expect((await conversations.list(key)).rows).toEqual([]);
    }
    expect(await desk.conversation(agent)).toEqual(before);
    expect(await codeOf(desk.agent({ sessionId: agent.sessionId }))).toBe('INVALID_REQUEST');
  });

  it('needs a known user, whose id may be a number', async () => {
    const { conversations } = await openDesk([]);
    expect(await codeOf(conversations.create({ userId: 'nobody' }))).toBe('NOT_FOUND');
    const made = await conversations.create({ userId: 7, title: `Bo's "%" 😀` });
    expect(made).toMatchObject({ userId: '7', sessionId: expect.stringMatching(/^\d{19}$/) });
    expect(await conversations.get({ sessionId: made.sessionId, userId: '7' })).toEqual(made);
  });

  it('is listed by scope, latest first, a page at a time', async () => {
    const { conversations } = await openDesk([]);
    for (const title of 'abcd')
      await conversations.create({ userId: 'ann', title, scope: title === 'b' ? null : 'jobs' });
    const query = { userId: 'ann', scope: 'jobs', limit: 2 };
    const first = await conversations.list(query);
    expect(first.rows.map(({ title }) => title)).toEqual(['d', 'c']);
    expect(await conversations.list({ ...query, cursor: first.cursor })).toEqual({
      rows: [expect.objectContaining({ title: 'a' })],
    });
    expect(await codeOf(conversations.list({ ...query, cursor: 'x' }))).toBe('INVALID_REQUEST');
  });

  it('is updated, and deleted with its usage kept', async () => {
    const desk = await openDesk(['Hi.']);
    const agent = await desk.agent();
    await agent.invoke(say());
    await desk.conversations.update({ ...desk.key(agent), title: 'New' });
    expect((await desk.conversation(agent)).title).toBe('New');
    await desk.conversations.delete(desk.key(agent));
    expect(await codeOf(agent.invoke(say()))).toBe('NOT_FOUND');
    expect(await desk.usage.totals()).toMatchObject([{ modelCalls: 1 }]);
  });

  it('takes turns from two processes into one history, and pages it backward', async () => {
    const desk = await openDesk(counting);
    const here = await desk.agent();
    const there = await (await desk.start()).open(here);
    for (const [index, agent] of [here, there, here].entries()) await agent.invoke(say(`Q${index}`));
    expect(desk.requests[2]!.messages.map(({ text }) => text)).toEqual(['Q0', 'A0', 'Q1', 'A1', 'Q2']);
    const newest = await desk.conversations.getMessages({ ...desk.key(here), limit: 4 });
    const oldest = await desk.conversations.getMessages({
      ...desk.key(here),
      limit: 2,
      cursor: newest.cursor,
    });
    expect([oldest, newest].map(({ rows }) => rows.map(({ content }) => content).join())).toEqual([
      'Q0,A0',
      'Q1,A1,Q2,A2',
    ]);
    expect(oldest.cursor).toBeUndefined();
  });
});

describe('a fork', () => {
  it('retries or edits, and leaves the old branch to switch back to', async () => {
    const desk = await openDesk(counting);
    const agent = await desk.agent();
    for (const text of ['Q0', 'Q1']) await agent.invoke(say(text));
    const [q0, , q1, a1] = (await desk.messages(agent)).map(({ messageId }) => messageId);

    const retried = await agent.forkInvoke({ messageId: a1! });
    expect((await desk.messages(agent))[3]).toMatchObject({
      content: 'A2',
      branches: [a1, retried.message!.messageId],
    });
    await agent.forkInvoke({ messageId: q1! });
    expect(await desk.texts(agent)).toEqual(['Q0', 'A0', 'Q1', 'A3']);
    await collect(agent.forkStream({ messageId: q0!, ...say('Edited') }));
    expect(await desk.texts(agent)).toEqual(['Edited', 'A4']);
    expect(desk.requests[4]!.messages).toHaveLength(1);

    await desk.conversations.switchBranch({ ...desk.key(agent), messageId: a1! });
    await agent.invoke(say('Q5'));
    expect(desk.requests[5]!.messages.map(({ text }) => text)).toEqual(['Q0', 'A0', 'Q1', 'A1', 'Q5']);
  });

  it('after a tool call does not run it again, and takes no message of another conversation', async () => {
    const desk = await openDesk(plans({ Go: [calls(refund('A'))] }));
    const agent = await desk.agent();
    const { messageId } = (await agent.resumeInvoke(answer(await agent.invoke(say('Go')), approve))).message!;
    await agent.forkInvoke({ messageId });
    expect(desk.effects).toHaveLength(1);
    expect(await codeOf((await desk.agent()).forkInvoke({ messageId }))).toBe('NOT_FOUND');
  });
});

describe('images and files', () => {
  const png = Buffer.from('89504e470d0a1a0a00', 'hex');
  const pngUrl = `data:image/png;base64,${png.toString('base64')}`;

  it('reach the model from bytes, data URLs and web URLs, again after a restart', async () => {
    const desk = await openDesk(counting);
    const agent = await desk.agent();
    const webUrl = `${desk.server.baseURL}/a.png`;
    const images = [png, pngUrl, new URL(webUrl)].map((image) => ({ type: 'image' as const, image }));
    const pdf = {
      type: 'file',
      data: Buffer.from('%PDF'),
      mediaType: 'application/pdf',
      filename: 'a.pdf',
    } as const;
    await agent.invoke(say([{ type: 'text', text: '' }, ...images, pdf]));
    await (await (await desk.start()).open(agent)).invoke(say());
    const content = [
      ...[pngUrl, pngUrl, webUrl].map((url) => ({ type: 'image_url', image_url: { url } })),
      { type: 'file', file: { filename: 'a.pdf', file_data: 'data:application/pdf;base64,JVBERg==' } },
    ];
    for (const { raw } of desk.requests)
      expect((raw['messages'] as unknown[])[0]).toEqual({ role: 'user', content });
  });

  it('are refused as a path, as is an empty message', async () => {
    const agent = await (await openDesk([])).agent();
    for (const content of [[{ type: 'image', image: './photo.png' }], ' ', []] as const)
      expect(await codeOf(agent.invoke(say(content)))).toBe('INVALID_REQUEST');
  });

  it('that the provider cannot take fail their own turn, and no later one', async () => {
    const desk = await openDesk(counting);
    const agent = await desk.agent();
    const zip = { type: 'file', data: png, mediaType: 'application/zip', filename: 'a.zip' } as const;
    await expect(agent.invoke(say([{ type: 'text', text: 'Read this.' }, zip]))).rejects.toMatchObject({
      rootMessage: expect.stringContaining('application/zip'),
    });
    await agent.invoke(say('Never mind.'));
    expect(desk.requests[0]!.messages[0]!.text).toMatch(/^Read this\..*left out/);
    expect((await desk.messages(agent))[0]!.content).toHaveLength(2);
  });
});

import type { SkillSettings } from '@deputykit/agent-core';
import { knowledgeRetrieverToken } from '@deputykit/agent-core/knowledge';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import {
  ann,
  answer,
  approve,
  calls,
  codeOf,
  failure,
  mia,
  offered,
  ok,
  openDesk,
  refund,
  results,
  say,
  tool,
  type DeskOptions,
} from './desk.js';

const m2 = { llmService: 'main', model: 'm2' };
const staff = {
  tools: [
    tool('clock', undefined, {
      scope: 'GENERAL',
      i18n: { namespace: 'shop' },
      introduction: { title: 'Clock', about: 'Tells.' },
    }),
    tool('export', undefined, { scope: 'CUSTOM', defaultPermission: 'ASK' }),
  ],
  skills: [
    { name: 'refunds', description: 'Give money back.', content: 'Check twice.', tools: ['refund'] },
    { name: 'payroll', description: 'Pay staff.', content: 'Secret.' },
  ],
  employees: [
    { username: 'clerk', systemPrompt: 'Be kind.', skills: ['refunds'], tools: [{ name: 'lookup' }] },
    { username: 'reader', systemPrompt: '', models: [m2], knowledgeBases: ['manual'] },
  ],
} satisfies DeskOptions;
const load = (skillName: string) => ({ name: 'getSkill', args: { skillName } });
const unavailable = { status: 'error', content: 'Tool unavailable.' };

describe('skills', () => {
  it('are listed in the prompt, and bring their tools once loaded, for this conversation', async () => {
    const desk = await openDesk(
      [calls(load('refunds'), refund('A'), load('payroll')), 'Loaded.', calls(refund('A')), 'Hi.'],
      staff,
    );
    const agent = await desk.employee('clerk');
    expect(agent.listTools().slice(2)).toEqual([
      { name: 'lookup', source: 'named', pauses: 'never' },
      { name: 'refund', source: 'skill', skills: ['refunds'], pauses: 'always' },
      { name: 'clock', source: 'general', pauses: 'never' },
      { name: 'getSkill', source: 'system', pauses: 'never' },
    ]);
    await agent.invoke(say());
    expect(desk.requests[0]!.messages[0]!.text).toMatch(/^Be kind\.[^]*- refunds: Give money back\./);
    expect(results(desk.requests[1])).toMatchObject([
      ok({ content: 'Check twice.' }),
      unavailable,
      { status: 'error' },
    ]);
    expect((await (await (await desk.start()).open(agent)).invoke(say())).interrupt).toBeDefined();
    await (await desk.employee('clerk')).invoke(say());
    expect(desk.requests.map((request) => offered(request).includes('refund'))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(JSON.stringify(desk.requests)).not.toMatch(/Secret|Pay staff/);
  });

  it('give a fixed agent their tools at once, and nothing GENERAL', async () => {
    const desk = await openDesk([calls(refund('A')), 'Done.'], staff);
    const agent = await desk.agent({ tools: [], skills: ['refunds'] });
    await agent.resumeInvoke(answer(await agent.invoke(say()), approve));
    expect([offered(desk.requests[1]), desk.effects.length]).toEqual([['refund', 'getSkill'], 1]);
  });

  it('that an employee lacks for one of its tools are reported at start', async () => {
    const { logs } = await openDesk([], {
      ...staff,
      employees: [{ username: 'lost', systemPrompt: '', tools: [{ name: 'refund' }] }],
    });
    expect(logs).toMatchObject([{ message: expect.stringMatching(/"lost".*"refund".*"refunds"/) }]);
  });
});

describe('skillSettings', () => {
  it("of the conversation always apply, and the agent's only narrow them", async () => {
    const desk = await openDesk([], staff);
    async function reach(stored: SkillSettings, skillSettings?: SkillSettings) {
      const { sessionId } = await desk.conversations.create({
        userId: 'ann',
        aiEmployee: { username: 'clerk' },
        options: { skillSettings: stored },
      });
      return (await desk.employee('clerk', { skillSettings, state: { sessionId } }))
        .listTools()
        .map(({ name }) => name);
    }
    expect(await reach({ tools: [], skills: [] })).toHaveLength(6);
    expect(await reach({ tools: [], toolsVersion: 0 })).toEqual(['getSkill']);
    expect(
      await reach({ tools: ['lookup', 'refund', 'export', 'getSkill'] }, { skills: [], skillsVersion: 1 }),
    ).toEqual(['lookup']);
    expect(await reach({ tools: ['lookup'] }, { tools: ['clock'] })).toEqual(['getSkill']);
    expect(await codeOf(reach({}, { tools: ['clokc'] }))).toBe('CONFIGURATION_ERROR');
    expect(await codeOf(reach({ tool: ['clock'] } as never))).toBe('INVALID_REQUEST');
  });

  it('hold on resume without being passed again, and are checked again at execution', async () => {
    const desk = await openDesk([calls(load('refunds')), calls(refund('A')), 'Done.'], staff);
    const narrow = await desk.employee('clerk', { skillSettings: { tools: ['refund', 'lookup'] } });
    const paused = await narrow.invoke(say());
    await desk.conversations.update({
      ...desk.key(narrow),
      options: { skillSettings: { tools: ['lookup', 'clock'] } },
    });
    await (
      await desk.employee('clerk', { state: { sessionId: narrow.sessionId } })
    ).resumeInvoke(answer(paused, approve));
    expect(offered(desk.requests[2])).toEqual(['lookup', 'getSkill']);
    expect([results(desk.requests[2])[1], desk.effects]).toEqual([unavailable, []]);
  });
});

describe('an employee', () => {
  it('fails at creation only for want of a model, a name or a legal option', async () => {
    const desk = await openDesk(['Hi.'], staff);
    await (await desk.employee('reader')).invoke(say());
    expect(desk.requests[0]!.model).toBe('m2');
    expect(await codeOf((await desk.start({ service: { enabledModels: ['m1'] } })).employee('reader'))).toBe(
      'CONFIGURATION_ERROR',
    );
    await expect(desk.employee('clrek', { state: { sessionId: '1' } })).rejects.toEqual(
      new Error('Unknown employee "clrek". Did you mean "clerk"?'),
    );
    expect(
      await codeOf(desk.employee('clerk', { checkpointer: desk.factory.getMemorySaver() } as never)),
    ).toBe('INVALID_REQUEST');

    const broken = await desk.start({ llmProviders: {} });
    expect(await codeOf(broken.agent())).toBe('CONFIGURATION_ERROR');
    expect((await failure((await broken.employee('clerk')).invoke(say()))).message).toContain('"compatible"');
  });

  it("knows today's date in its time zone, and a fixed agent only when given one", async () => {
    const desk = await openDesk(() => 'Hi.', staff);
    vi.setSystemTime('2030-01-31T20:30:00Z');
    onTestFinished(() => void vi.useRealTimers());
    await (await desk.employee('reader', { state: { timezone: 'Asia/Tokyo' } })).invoke(say());
    await (await desk.agent({ state: { timezone: 'America/Lima' } })).invoke(say());
    await (await desk.agent()).invoke(say());
    expect(desk.requests.map(({ messages }) => messages[0]!.text)).toEqual([
      'Today is 2030-02-01 (Friday) in the time zone Asia/Tokyo.',
      'Today is 2030-01-31 (Thursday) in the time zone America/Lima.',
      'Hello.',
    ]);
    for (const timezone of ['Mars/Base', '+02:00', ''])
      expect(await codeOf(desk.employee('clerk', { state: { timezone } }))).toBe('INVALID_REQUEST');
  });
});

describe('the catalogue', () => {
  it("keeps an administrator's changes across a restart", async () => {
    const desk = await openDesk([calls('export'), 'Done.'], staff);
    await desk.catalogue.updateEmployee('clerk', { tools: [{ name: 'export', autoCall: true }] });
    expect(
      await codeOf(desk.catalogue.updateEmployee('clerk', { tools: [{ name: 'refund', autoCall: true }] })),
    ).toBe('INVALID_REQUEST');
    const next = await desk.start();
    const agent = await next.employee('clerk');
    expect((await agent.invoke(say())).message?.content).toBe('Done.');

    await desk.catalogue.updateEmployee('clerk', { enabled: false });
    expect(await codeOf(agent.invoke(say()))).toBe('NOT_FOUND');
    expect((await next.catalogue.listEmployees())[0]).toMatchObject({
      enabled: false,
      tools: [{ name: 'lookup' }, { name: 'export', permission: 'ALLOW' }],
    });
  });

  it('translates displays, and lists only the employees that a user may use', async () => {
    const { catalogue, employee } = await openDesk([], {
      ...staff,
      translations: { zh: { shop: { Clock: '时钟' } } },
      canUseEmployee: ({ actor, employee: { username } }) => username === 'clerk' || actor.id === mia.id,
    });
    expect(catalogue.listTools('zh-CN')).toContainEqual(
      expect.objectContaining({ name: 'clock', title: '时钟', about: 'Tells.' }),
    );
    expect(await catalogue.listEmployeesFor(ann)).toMatchObject([{ username: 'clerk' }]);
    expect(await codeOf(employee('reader'))).toBe('NOT_FOUND');
  });
});

describe('system and built-in tools', () => {
  const skillSettings = { tools: [], toolsVersion: 1 };

  it('retrieve knowledge as the actor, take task output and admit to having no search, outside the filter', async () => {
    const output = (total: unknown) => ({ name: 'aiEmployeeWorkflowTaskOutput', args: { total } });
    const desk = await openDesk(
      [
        calls(
          { name: 'knowledge-base-retrieve', args: { query: 'returns' } },
          { name: 'subAgentWebSearch', args: { query: ['x'] } },
          output('1'),
          output(1),
        ),
        'Done.',
      ],
      staff,
    );
    const retrieve = vi.fn(async () => [{ knowledgeBase: 'manual', content: '30 days' }]);
    desk.app.container.instance(knowledgeRetrieverToken, { retrieve });
    const receive = vi.fn();
    const workflowTask = { schema: z.object({ total: z.number() }), receive };
    await (
      await desk.employee('reader', { skillSettings, workflowTask, state: { webSearch: true } })
    ).invoke(say());
    expect(retrieve.mock.calls).toMatchObject([
      [{ query: 'returns', actor: ann, knowledgeBases: ['manual'] }],
    ]);
    expect(receive.mock.calls).toMatchObject([[{ total: 1 }, { actor: ann }]]);
    expect(results(desk.requests[1])).toMatchObject([
      ok([{ content: '30 days' }]),
      { status: 'error', content: expect.stringContaining('no search tool') },
      { status: 'error' },
      { status: 'success' },
    ]);
  });

  it('pause for the page, after checking arguments against its manifest', async () => {
    const zoom = (level: unknown) => ({
      name: 'executeFrontendTool',
      args: { name: 'zoom', args: { level } },
    });
    const asked = [
      zoom(2),
      { name: 'loadFrontendTool', args: { name: 'zoom' } },
      { name: 'formFiller', args: { form: 'f', data: { to: 'Bo' } } },
      { name: 'suggestions', args: { options: ['a'] } },
    ];
    const desk = await openDesk([calls(zoom('far'), ...asked), 'Done.'], staff);
    const frontendTools = [
      { name: 'zoom', description: 'Zoom.', inputSchema: { properties: { level: { type: 'number' } } } },
    ];
    const agent = await desk.employee('clerk', { state: { frontendTools } });
    const paused = await agent.invoke(say());
    expect(paused.interrupt!.actions.map(({ toolCall: { name }, args }) => ({ name, args }))).toEqual(asked);
    await (
      await (await desk.start()).open(agent)
    ).resumeInvoke(answer(paused, ...asked.map((_, result) => ({ type: 'respond' as const, result }))));
    expect(results(desk.requests[1])).toMatchObject([{ status: 'error' }, ...[0, 1, 2, 3].map(ok)]);
  });
});

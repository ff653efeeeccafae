import type {
  AgentService,
  AgentServiceError,
  ConversationPersistence,
  Lease,
  MessageRecord,
} from '@deputykit/agent-core';
import { once } from '@deputykit/persistence-kysely';
import type { ScriptedReply } from '@deputykit/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { answer, approve, calls, collect, openDesk, reject, say, tool } from './desk.js';

const SEED = Number(process.env['DEPUTY_SEED'] ?? 4);
const RUNS = Number(process.env['DEPUTY_RUNS'] ?? 30);
const DISPATCH = 'dispatch-sub-agent-task';

/** A user's message is the scripted model's plan: for each reply, the tools to call. */
const plan = fc.array(
  fc.array(fc.constantFrom('pay', 'charge', 'mail', DISPATCH), { minLength: 1, maxLength: 3 }),
  { maxLength: 2 },
);
const CHILD_PLAN = JSON.stringify([['mail', 'pay'], ['charge']]);

/**
 * It strikes once that many commits, model calls and tool calls have gone by. With `unconfirmed` a commit goes through
 * but reports a failure; with `crash` the process can write no more.
 */
const mishap = fc.option(
  fc.record({ kind: fc.constantFrom('abort', 'model', 'commit', 'unconfirmed', 'crash'), after: fc.nat(12) }),
  { freq: 3 },
);
const command = fc.record({
  action: fc.constantFrom(
    'send',
    'send',
    'decide',
    'decide',
    'decide',
    'fork',
    'recover',
    'recover',
    'cancel',
  ),
  restart: fc.boolean(),
  streamed: fc.boolean(),
  pick: fc.nat(255),
  plan,
  mishap,
});
type Command = typeof command extends fc.Arbitrary<infer T> ? T : never;

it('loses and repeats nothing over random sends, decisions, aborts, forks, failures and restarts', async () => {
  let due: Command['mishap'] = null;
  let agent: AgentService;
  let crashed = false;
  /** The latest lease of the conversation and of each sub-agent's. */
  const leases = new Map<string, Lease>();
  const entered: string[] = [];
  let order = '';

  /** Counts one event, and returns whether the mishap is one of `kinds` and strikes now. */
  function strikes(...kinds: string[]): boolean {
    if (!due || due.after-- > 0) return false;
    if (due.kind === 'abort') agent.abort();
    if (!kinds.includes(due.kind)) return false;
    due.after = Infinity;
    return true;
  }

  const write = (name: string, options: object, work: () => unknown = () => name) =>
    tool(
      name,
      async ({ state }) => {
        if (!crashed) entered.push(state.toolCallId);
        strikes();
        return work();
      },
      options,
    );
  const pay = () =>
    once(shop, `pay:${order}`, (trx) =>
      trx
        .insertInto('payments')
        .values({ order })
        .execute()
        .then(() => 'paid'),
    );
  const tools = [
    write('mail', {}),
    write('charge', { defaultPermission: 'ASK' }),
    write('pay', { defaultPermission: 'ASK', idempotent: true }, pay),
  ];

  const desk = await openDesk(
    ({ messages }): ScriptedReply | string => {
      if (strikes('model')) return { error: { status: 401 } };
      const at = messages.findLastIndex(({ role }) => role === 'user');
      const names = (JSON.parse(messages[at]!.text) as string[][])[
        messages.slice(at).filter(({ role }) => role === 'assistant').length
      ];
      return names
        ? calls(...names.map((name) => ({ name, args: { username: 'clerk', question: CHILD_PLAN } })))
        : 'Done.';
    },
    {
      tools,
      employees: [
        { username: 'clerk', systemPrompt: '', tools: ['pay', 'charge', 'mail'].map((name) => ({ name })) },
      ],
    },
  );
  const shop = desk.database.connect<{ payments: { order: string } }>();
  await shop.schema.createTable('payments').addColumn('order', 'text').execute();

  const store = desk.database.persistence();
  const unreliable: ConversationPersistence = Object.assign(Object.create(store) as ConversationPersistence, {
    async commit(...[lease, writes]: Parameters<ConversationPersistence['commit']>) {
      leases.set(lease.sessionId, lease);
      const kind = strikes('commit', 'unconfirmed', 'crash') ? due!.kind : undefined;
      if ((crashed ||= kind === 'crash') || kind === 'commit') throw new Error('The database is down.');
      const stored = await store.commit(lease, writes);
      if (kind === 'unconfirmed') throw new Error('The connection broke.');
      return stored;
    },
  });
  let app = await desk.start({ persistence: unreliable });

  async function perform({ action, streamed, pick, plan: steps }: Command): Promise<unknown> {
    const conversation = await app.conversation(agent);
    const message = say(JSON.stringify(steps));
    if (action === 'cancel') return agent.cancelToolCall();
    if (conversation.interrupt && action !== 'recover') {
      const request = answer(
        conversation,
        ...conversation.interrupt.actions.map((_, at) => ((pick >> (2 * at)) % 4 === 3 ? reject : approve)),
      );
      if (action === 'decide')
        return streamed ? collect(agent.resumeStream(request)) : agent.resumeInvoke(request);
      await agent.cancelToolCall();
    }
    const rows = await app.messages(agent);
    if (rows.length > 0 && action === 'fork')
      return agent.forkInvoke({ messageId: rows[pick % rows.length]!.messageId, ...(streamed && message) });
    if (rows.length > 0 && action !== 'send') return agent.recover();
    return streamed ? collect(agent.stream(message)) : agent.invoke(message);
  }

  async function play(step: Command): Promise<void> {
    due = step.mishap && { ...step.mishap };
    const code = await perform(step).then(
      () => undefined,
      (error: AgentServiceError) => error.code,
    );
    const expected = {
      abort: 'ABORTED',
      model: 'PROVIDER_ERROR',
      commit: 'PERSISTENCE_ERROR',
      unconfirmed: 'PERSISTENCE_ERROR',
      crash: 'PERSISTENCE_ERROR',
    };
    expect([undefined, due && expected[due.kind]]).toContain(code);
    due = null;
    if (crashed) for (const lease of leases.values()) await store.renew(lease, -1000);
    if (crashed || step.restart) {
      await app.app.shutdown();
      app = await desk.start({ persistence: unreliable, migrate: false });
    }
    crashed = false;
    agent = await app.agent({ sessionId: agent.sessionId, tools: ['pay', 'charge', 'mail', DISPATCH] });
    expect((await app.conversation(agent)).busy).toBe(false);
  }

  async function checkRecord(): Promise<void> {
    const messages: MessageRecord[] = [];
    for (const sessionId of leases.keys())
      messages.push(...(await store.readMessages(sessionId, { upTo: 1000, limit: 1000 })));
    const replies = messages.filter(({ body }) => body.role === 'assistant');
    const usage = await app.usage.list({ sessionId: agent.sessionId, limit: 500 });
    expect(usage.rows.flatMap(({ messageId }) => messageId ?? []).sort()).toEqual(
      replies.map(({ messageId }) => messageId).sort(),
    );

    const records = replies.flatMap(({ body, toolCalls }) => {
      const parts = body.role === 'assistant' ? body.parts.filter((part) => part.type === 'tool-call') : [];
      return toolCalls.map(({ id, details }, at) => ({
        id,
        name: parts[at]!.name,
        ...details,
        runs: entered.filter((run) => run === id).length,
      }));
    });
    const ran = records.filter(({ runs }) => runs > 0);
    expect(ran.map(({ id }) => id).sort()).toEqual([...new Set(entered)].sort());
    expect(ran.filter(({ name, runs }) => name !== 'pay' && runs > 1)).toEqual([]);
    expect(ran.filter(({ name, decision }) => name !== 'mail' && decision?.type !== 'approve')).toEqual([]);
    expect(ran.filter(({ outcome }) => outcome === 'not-run' || outcome === 'rejected')).toEqual([]);
    expect(
      records.filter(({ name, outcome, runs }) => outcome === 'error' && (name !== DISPATCH || runs > 0)),
    ).toEqual([]);
    expect(
      records.filter(({ name, outcome, runs }) => name !== DISPATCH && outcome === 'success' && runs === 0),
    ).toEqual([]);

    const payments = await shop.selectFrom('payments').selectAll().where('order', '=', order).execute();
    expect(payments).toHaveLength(ran.some(({ name }) => name === 'pay') ? 1 : 0);
    expect(desk.requests.flatMap(({ refusal }) => refusal ?? [])).toEqual([]);
  }

  await fc.assert(
    fc.asyncProperty(fc.array(command, { minLength: 4, maxLength: 10 }), async (commands) => {
      leases.clear();
      entered.length = 0;
      [due, crashed] = [null, false];
      agent = await app.agent({ tools: ['pay', 'charge', 'mail', DISPATCH] });
      order = agent.sessionId;
      for (const step of commands) await play(step);
      await play({ action: 'send', plan: [], restart: false, streamed: false, pick: 0, mishap: null });
      await checkRecord();
    }),
    { seed: SEED, numRuns: RUNS, endOnFailure: true },
  );
}, 600_000);

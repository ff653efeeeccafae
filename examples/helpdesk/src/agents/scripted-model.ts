// Stands in for a model when there is no API key, by matching a few words. The tools it calls are real, and
// every figure that it reports comes from their results. Delete this file once you use a real model.
import type { ModelRequest, ScriptedReply } from '@deputykit/testing';
import type { Order, Refund } from '../business/orders.js';

type Result<Content = unknown> =
  | { status: 'success'; content: Content }
  | { status: 'error'; content: unknown };
/** Yields each reply that calls a tool, is given that tool's result, and returns the answer. */
type Scene = Generator<ScriptedReply, string, never>;
type Say = (english: string, chinese: string) => string;

/** Plays the turn again from its start on each request, so it needs no memory and survives a restart. */
export function script({ messages }: ModelRequest): ScriptedReply {
  const start = messages.findLastIndex(({ role }) => role === 'user');
  const scene = chooseScene(messages[start]!.text);
  let step = scene.next();
  for (const { role, text } of messages.slice(start)) {
    if (role === 'tool') step = scene.next(JSON.parse(text) as never);
  }
  const reply = step.done ? { text: step.value } : step.value;
  // Rough counts, at four characters to a token.
  const [input, output] = [messages, reply].map((sent) => Math.ceil(JSON.stringify(sent).length / 4));
  return { ...reply, chunkSize: 12, chunkDelayMs: 10, usage: { input: input!, output: output! } };
}

function* chooseScene(prompt: string): Scene {
  const say: Say = (english, chinese) => (/\p{Script=Han}/u.test(prompt) ? chinese : english);
  const ids = [...new Set(prompt.match(/\b\d{3,4}\b/g))].map(Number);
  const refund = /refund|退款/i.test(prompt);
  if (/per week|每周/i.test(prompt)) return yield* sumRefunds(say);
  if (ids[0] && /ticket|工单/i.test(prompt)) return yield* draftTicket(ids[0], say);
  if (ids[0] && /parcel|包裹/i.test(prompt)) return yield* trackParcel(ids[0], say);
  if (ids[0]) return yield* handleOrders(ids, refund, say);
  if (refund) {
    const options = ['1001', '1003', '1004'];
    const pick = yield* call<string>('suggestions', { options }, say('Which order?', '哪个订单？'));
    return pick.status === 'error'
      ? failure(pick, say)
      : yield* handleOrders([Number(pick.content)], true, say);
  }
  return say(
    'I am a **scripted model**, and know only the suggested prompts. Set `OPENAI_API_KEY` to use a real one.',
    '我是**脚本模型**，只能回答推荐的问题。设置 `OPENAI_API_KEY` 即可使用真实模型。',
  );
}

function* handleOrders(ids: number[], refund: boolean, say: Say): Scene {
  const found: Order[] = [];
  const lines: string[] = [];
  for (const orderId of ids) {
    const result = yield* call<Order>('get-order', { orderId });
    if (result.status === 'error') {
      lines.push(failure(result, say));
      continue;
    }
    const { customer, item, total } = result.content;
    found.push(result.content);
    lines.push(
      say(
        `Order ${orderId} is **${item}** for ${customer}, at ${dollars(total)}.`,
        `订单 ${orderId} 是 ${customer} 购买的 **${item}**，金额 ${dollars(total)}。`,
      ),
    );
  }
  const summary = lines.join('\n\n');
  if (!refund || !found[0]) return summary;

  const { orderId, total, customer } = found[0];
  const args = { orderId, amount: total, reason: say('Arrived broken', '到货时已损坏') };
  const result = yield* call<Refund>('refund-order', args, summary);
  if (result.status === 'error') return failure(result, say);
  const { refundId, amount } = result.content;
  return say(
    `Done. ${customer} gets **${dollars(amount)}** back, as refund ${refundId}.`,
    `已向 ${customer} 退款 **${dollars(amount)}**，退款编号 ${refundId}。`,
  );
}

function* trackParcel(orderId: number, say: Say): Scene {
  const result = yield* call<{ carrier: string; delivered: boolean; daysLate: number }>('track-parcel', {
    orderId,
  });
  if (result.status === 'error') return failure(result, say);
  const { carrier, delivered, daysLate } = result.content;
  return delivered
    ? say(`${carrier} has delivered it.`, `${carrier} 已送达。`)
    : say(
        `It is still with ${carrier}, **${daysLate} days late**.`,
        `仍由 ${carrier} 运送中，已延误 **${daysLate} 天**。`,
      );
}

function* draftTicket(orderId: number, say: Say): Scene {
  const subject = say('Parcel is late', '包裹延误');
  const details = say('Please ask the carrier for a new delivery date.', '请向承运商确认新的送达日期。');
  const result = yield* call('formFiller', {
    form: 'ticket',
    data: { orderId, subject, priority: 'high', details },
  });
  if (result.status === 'error') return failure(result, say);
  return say('I have filled in the ticket. Check it, then save it.', '工单已填好，请核对后保存。');
}

function* sumRefunds(say: Say): Scene {
  yield* call('getSkill', { skillName: 'data-query' });
  const result = yield* call<{ rows: { createdAt: string; count: number; cents: number }[] }>('dataQuery', {
    collection: 'refunds',
    groupBy: [{ field: 'createdAt', by: 'week' }],
    aggregates: [{ fn: 'count' }, { fn: 'sum', field: 'amountCents', as: 'cents' }],
  });
  if (result.status === 'error') return failure(result, say);
  return [
    say('These are the refunds that you may see:\n', '以下是你有权查看的退款：\n'),
    say('| Week of | Refunds | Total |', '| 周 | 笔数 | 合计 |'),
    '| --- | --: | --: |',
    ...result.content.rows.map((row) => `| ${row.createdAt} | ${row.count} | ${dollars(row.cents / 100)} |`),
  ].join('\n');
}

function* call<Content>(
  name: string,
  args: object,
  text?: string,
): Generator<ScriptedReply, Result<Content>, Result<Content>> {
  return yield { text, toolCalls: [{ name, args }] };
}

const failure = ({ content }: Result, say: Say): string =>
  say('I could not do that: ', '未能完成：') + String(content);
const dollars = (amount: number): string => `$${amount.toFixed(2)}`;

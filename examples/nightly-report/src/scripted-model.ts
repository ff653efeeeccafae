import type { ModelRequest, ScriptedReply } from '@deputykit/testing';

/** Fixed rules that stand in for a model. The figures are real: they come from the data tool's answer. */
export function scriptedAnalyst({ messages, lastMessage }: ModelRequest): ScriptedReply {
  const [, region, day] = /"(\w+)" on ([\d-]+)/.exec(messages.find(({ role }) => role === 'user')!.text)!;
  if (lastMessage.role === 'user') {
    // The wait stands in for a model's, and gives the second worker time to take a report.
    return { delayMs: 300, toolCalls: [{ name: 'getSkill', args: { skillName: 'data-query' } }] };
  }
  const { content } = JSON.parse(lastMessage.text) as {
    content: { rows?: { product: string; orders: number; revenue: number }[] };
  };
  if (!content.rows) {
    const args = {
      collection: 'orders',
      filter: {
        and: [
          { field: 'region', op: 'eq', value: region },
          { field: 'placed_at', op: 'eq', value: day },
        ],
      },
      groupBy: [{ field: 'product' }],
      aggregates: [
        { fn: 'count', as: 'orders' },
        { fn: 'sum', field: 'cents', as: 'revenue' },
      ],
      sort: [{ field: 'revenue', direction: 'desc' }],
    };
    return { toolCalls: [{ name: 'dataQuery', args }] };
  }
  const { rows } = content;
  return {
    text: JSON.stringify({
      orders: rows.reduce((sum, row) => sum + row.orders, 0),
      cents: rows.reduce((sum, row) => sum + row.revenue, 0),
      summary: rows[0] ? `${rows[0].product} sold best.` : 'Nothing was sold.',
    }),
  };
}

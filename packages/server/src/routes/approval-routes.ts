import { z } from 'zod';
import { resumeRun } from '../chat/resume-run.js';
import { defineRoute, type Route } from '../http/route.js';
import { toActions } from '../turn/pause.js';
import { toolTitles } from '../turn/tool-titles.js';
import { approval, name, pageOf, pageQuery } from './shapes.js';

const decision = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('approve') }),
  z.strictObject({ type: z.literal('reject'), message: z.string().optional() }),
  z.strictObject({ type: z.literal('edit'), editedAction: z.strictObject({ name, args: z.unknown() }) }),
  z.strictObject({ type: z.literal('respond'), result: z.unknown() }),
]);

export function approvalRoutes(): Route[] {
  return [
    defineRoute({
      method: 'get',
      path: '/approvals',
      operationId: 'listApprovals',
      summary: 'The pauses that I may decide, newest first',
      query: pageQuery,
      response: pageOf(approval),
      async handle(caller, { query }) {
        const page = await caller.conversations.listPendingApprovals({ ...query, actor: caller.actor });
        const titleOf = toolTitles(caller);
        const rows = page.rows.map((row) => ({
          ...row,
          interrupt: { id: row.interrupt.id, actions: toActions(row.interrupt, titleOf) },
        }));
        return { ...page, rows };
      },
    }),
    defineRoute({
      method: 'post',
      path: '/conversations/:id/decisions',
      operationId: 'decide',
      summary: 'Answer a pause, with one decision for each action. The run goes on in the background.',
      body: z.strictObject({ interruptId: name, decisions: z.array(decision) }),
      response: z.object({ accepted: z.literal(true) }),
      status: 202,
      async handle(caller, { params, body }) {
        await resumeRun(caller, params.id, body);
        return { accepted: true as const };
      },
    }),
  ];
}

import { z } from 'zod';
import { recoverRun } from '../chat/recover-run.js';
import { Refusal } from '../http/api-error.js';
import { defineRoute, type Route } from '../http/route.js';
import { keyOf } from '../services.js';
import { chatMessage } from '../turn/chat-message.js';
import { readChatMessages } from '../turn/read-chat-messages.js';
import { conversation, employeeProfile, listOf, name, pageOf, pageQuery } from './shapes.js';

const title = z.string().max(1000);

export function conversationRoutes(): Route[] {
  return [
    defineRoute({
      method: 'get',
      path: '/employees',
      operationId: 'listEmployees',
      summary: 'The employees that I may use',
      response: listOf(employeeProfile),
      handle: async ({ catalogue, actor }) => ({ rows: await catalogue.listEmployeesFor(actor) }),
    }),
    defineRoute({
      method: 'post',
      path: '/conversations',
      operationId: 'createConversation',
      summary: 'Start a conversation with an employee',
      body: z.strictObject({ username: name, title: title.optional() }),
      response: conversation,
      status: 201,
      async handle({ catalogue, conversations, actor }, { body: { username, title } }) {
        const employees = await catalogue.listEmployeesFor(actor);
        if (!employees.some((employee) => employee.username === username)) {
          throw new Refusal('NOT_FOUND', `There is no employee "${username}".`);
        }
        return conversations.create({ userId: actor.id, title, aiEmployee: { username } });
      },
    }),
    defineRoute({
      method: 'get',
      path: '/conversations',
      operationId: 'listConversations',
      summary: 'My conversations, latest activity first',
      query: pageQuery.extend({
        username: name.optional(),
        scope: name.optional(),
        status: conversation.shape.status.optional(),
      }),
      response: pageOf(conversation),
      handle: ({ conversations, actor }, { query: { username, ...query } }) =>
        conversations.list({ ...query, userId: actor.id, aiEmployee: username ? { username } : undefined }),
    }),
    defineRoute({
      method: 'get',
      path: '/conversations/:id',
      operationId: 'getConversation',
      summary: 'One of my conversations',
      response: conversation,
      handle: (caller, { params }) => caller.conversations.get(keyOf(caller, params.id)),
    }),
    defineRoute({
      method: 'patch',
      path: '/conversations/:id',
      operationId: 'renameConversation',
      summary: 'Change its title',
      body: z.strictObject({ title: title.nullable() }),
      response: conversation,
      handle: (caller, { params, body }) =>
        caller.conversations.update({ ...keyOf(caller, params.id), ...body }),
    }),
    defineRoute({
      method: 'delete',
      path: '/conversations/:id',
      operationId: 'deleteConversation',
      summary: 'Delete it',
      handle: (caller, { params }) => caller.conversations.delete(keyOf(caller, params.id)),
    }),
    defineRoute({
      method: 'get',
      path: '/conversations/:id/messages',
      operationId: 'listMessages',
      summary: 'The newest turns of the current branch as UI messages, oldest first',
      query: pageQuery,
      response: pageOf(chatMessage),
      handle: (caller, { params, query }) => readChatMessages(caller, params.id, query),
    }),
    defineRoute({
      method: 'post',
      path: '/conversations/:id/branch',
      operationId: 'switchBranch',
      summary: 'Make the newest branch through a message the current one',
      body: z.strictObject({ messageId: name }),
      handle: (caller, { params, body }) =>
        caller.conversations.switchBranch({ ...keyOf(caller, params.id), ...body }),
    }),
    defineRoute({
      method: 'post',
      path: '/conversations/:id/stop',
      operationId: 'stopRun',
      summary: 'Stop its run, in whichever process',
      response: z.object({ stopped: z.boolean() }),
      async handle(caller, { params }) {
        const run = caller.liveRuns.get(params.id);
        const reason = 'The user stopped the run.';
        const stopped = await caller.conversations.abort({ ...keyOf(caller, params.id), reason });
        // So that a message sent straight after this does not find the conversation busy.
        await run?.ended;
        return { stopped };
      },
    }),
    defineRoute({
      method: 'post',
      path: '/conversations/:id/recover',
      operationId: 'recoverRun',
      summary: 'Continue a run that was lost, failed or was stopped. It goes on in the background.',
      response: z.object({ started: z.boolean() }),
      handle: async (caller, { params }) => ({ started: await recoverRun(caller, params.id) }),
    }),
  ];
}

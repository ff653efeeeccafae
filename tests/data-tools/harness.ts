import {
  authorizationToken,
  createAuthorization,
  type Authorization,
  type Grant,
} from '@deputykit/authz-bridge';
import type { SqlDialect } from '@deputykit/authz-bridge/kysely';
import { dataTools, type DataToolsOptions } from '@deputykit/data-tools';
import {
  ServiceContainer,
  SkillsManager,
  skillsManagerToken,
  ToolsManager,
  toolsManagerToken,
  type ToolResult,
} from '@deputykit/tool-sdk';
import { sql, type Kysely } from 'kysely';
import { z } from 'zod';

export type AnyTables = Record<string, Record<string, unknown>>;
type Row = Record<string, unknown>;

export interface Answer {
  readonly rows: Row[];
  readonly truncated: boolean;
  readonly [key: string]: unknown;
}

export interface Harness {
  /** Edit it in place: it is read afresh for each call. */
  readonly grants: Grant[];
  readonly errorsLogged: string[];
  readonly container: ServiceContainer;
  call(tool: string, args: object, timezone?: string): Promise<ToolResult>;
  /** The content of a success. */
  ask(tool: string, args: object, timezone?: string): Promise<Answer>;
  /** The message of an error result. */
  refusal(tool: string, args: object): Promise<string>;
}

/** The type of a column that holds an instant. */
export const INSTANT: Record<SqlDialect, string> = {
  sqlite: 'datetime',
  postgres: 'timestamptz',
  mysql: 'datetime(6)',
};

export function grant(collection: string, extras: Partial<Grant> = {}): Grant {
  const resource = { type: 'database.collection', id: collection === '*' ? '*' : `app.${collection}` };
  return { subject: { type: 'user', id: 'ann' }, resource, actions: ['read'], ...extras };
}

/** MariaDB's own default character set is latin1, which holds few of the test strings. */
export async function createTable<DB>(
  db: Kysely<DB>,
  dialect: SqlDialect,
  definition: string,
): Promise<void> {
  await sql.raw(`create table ${definition}${dialect === 'mysql' ? ' charset utf8mb4' : ''}`).execute(db);
}

export function storedTime(dialect: SqlDialect, time: string | number): string {
  const text = new Date(time).toISOString();
  return dialect === 'mysql' ? text.slice(0, -1) : text;
}

/** Boots the provider with no agent around it, and calls its tools as the user "ann". */
export async function bootTools(options: DataToolsOptions, authz?: Authorization): Promise<Harness> {
  const grants: Grant[] = [];
  const errorsLogged: string[] = [];
  const logger = { ...console, error: ({ err }: { err?: Error }) => void errorsLogged.push(err!.message) };
  const tools = new ToolsManager(logger);
  const container = new ServiceContainer()
    .instance(toolsManagerToken, tools)
    .instance(skillsManagerToken, new SkillsManager(logger))
    .instance(authorizationToken, authz ?? createAuthorization({ grants }));
  await dataTools(options).boot!(container);

  async function call(name: string, args: object, timezone = 'UTC'): Promise<ToolResult> {
    const { tool } = tools.get(name)!;
    const { data, error } = (tool.definition.schema as z.ZodType).safeParse(args);
    if (error) return { status: 'error', content: z.prettifyError(error) };
    const deps = Object.fromEntries(
      Object.entries(tool.dependencies!).map(([key, token]) => [key, container.resolve(token)]),
    );
    const model = { llmService: 'none', model: 'none' };
    const state = { sessionId: 's', messageId: 'm', toolCallId: 'c', idempotencyKey: 'k', model, timezone };
    const runtime = { logger, signal: new AbortController().signal };
    return tool.invoke!({ deps, actor: { id: 'ann', roles: ['admin'], isRoot: true }, state, runtime }, data);
  }

  async function contentOf<Content>(status: string, pending: Promise<ToolResult>): Promise<Content> {
    const result = await pending;
    if (result.status !== status) throw new Error(`Expected ${status}, but got ${JSON.stringify(result)}`);
    return result.content as Content;
  }

  return {
    grants,
    errorsLogged,
    container,
    call,
    ask: (tool, args, timezone) => contentOf('success', call(tool, args, timezone)),
    refusal: (tool, args) => contentOf('error', call(tool, args)),
  };
}

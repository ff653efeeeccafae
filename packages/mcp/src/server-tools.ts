import { isDeepStrictEqual } from 'node:util';
import {
  defineTools,
  RegistrationError,
  type Logger,
  type Tool,
  type ToolsManager,
} from '@deputykit/tool-sdk';
import { callTool } from './call-tool.js';
import { describeUnreachable } from './describe-unreachable.js';
import { checkListedTool, listTools, type ListedTool } from './list-tools.js';
import type { ServerSettings } from './server-config.js';
import { SessionPool } from './session-pool.js';
import { matchesPattern, toToolName } from './tool-names.js';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 60_000;

/** Keeps the app's registry in step with one server's tools. They stay registered while it is down. */
export class ServerTools {
  private readonly pool: SessionPool;
  private readonly registered = new Map<string, Tool>();
  private listed: unknown[] | undefined;
  private refreshing: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private failures = 0;
  private stopped = false;

  constructor(
    private readonly settings: ServerSettings,
    private readonly app: { tools: ToolsManager; logger: Logger; serverNames: readonly string[] },
  ) {
    this.pool = new SessionPool(settings, () => this.refreshAfter(FIRST_RETRY_MS));
  }

  /** Waits for the first attempt. Rejects only for a `required` server. */
  start(): Promise<void> {
    return (this.refreshing = this.refresh().catch((error: unknown) => {
      if (this.settings.required) throw new RegistrationError(describeUnreachable(this.settings, error));
      this.retry(error);
    }));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    await this.pool.close();
  }

  /** A burst of changes gives one refresh, and refreshes never overlap. */
  private refreshAfter(ms: number): void {
    if (this.timer || this.stopped) return;
    this.timer = setTimeout(() => {
      this.refreshing = this.refreshing
        .then(() => {
          this.timer = undefined;
          return this.refresh();
        })
        .catch((error: unknown) => this.retry(error));
    }, ms).unref();
  }

  private retry(error: unknown): void {
    if (this.stopped) return;
    const message = `${describeUnreachable(this.settings, error)} It will be tried again.`;
    this.log(this.failures === 0 ? 'error' : 'debug', message);
    this.refreshAfter(Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS));
  }

  private async refresh(): Promise<void> {
    const session = await this.pool.acquire(await this.pool.identify());
    const listed = await listTools(session, this.settings.connectTimeoutMs).finally(() => session.release());
    if (this.failures > 0) this.log('info', `The MCP server "${this.settings.name}" is reachable again.`);
    this.failures = 0;
    if (!isDeepStrictEqual(listed, this.listed)) this.replaceTools(listed);
    this.listed = listed;
  }

  private replaceTools(listed: readonly unknown[]): void {
    const { name: server, allow } = this.settings;
    const { tools } = this.app;
    // A tool that the app has since registered under one of these names is the app's, and stays.
    const own = [...this.registered].filter(([name, tool]) => tools.get(name)?.tool === tool);
    tools.unregisterTools(own.map(([name]) => name));
    this.registered.clear();

    const usable = listed.flatMap((entry) => this.register(entry) ?? []);
    for (const pattern of allow) {
      if (usable.some(({ name }) => matchesPattern(name, pattern))) continue;
      this.log(
        'warn',
        `"${pattern}" in "allow" matches no tool of the MCP server "${server}". Use the server's own names, with no prefix.`,
      );
    }
  }

  private register(entry: unknown): ListedTool | undefined {
    try {
      const listed = checkListedTool(entry);
      const tool = this.define(listed);
      const { name } = tool.definition;
      if (this.app.tools.get(name)) throw new Error(`the name "${name}" is taken`);
      this.app.tools.registerTools(tool);
      this.registered.set(name, tool);
      return listed;
    } catch (error) {
      const name = JSON.stringify((entry as Partial<ListedTool> | null)?.name);
      this.log(
        'warn',
        `The tool ${name} of the MCP server "${this.settings.name}" is left out: ${(error as Error).message}`,
      );
      return undefined;
    }
  }

  private define({ name, title, description, inputSchema }: ListedTool): Tool {
    const { settings, pool } = this;
    return defineTools({
      scope: 'GENERAL',
      // Hints such as `readOnlyHint` are the server's own claim, so they grant nothing.
      defaultPermission: settings.allow.some((pattern) => matchesPattern(name, pattern)) ? 'ALLOW' : 'ASK',
      introduction: { title: title || name, about: description ?? undefined },
      definition: {
        name: toToolName(settings.name, name, this.app.serverNames),
        description: description || title || name,
        schema: inputSchema,
      },
      timeoutMs: settings.timeoutMs,
      invoke: (ctx, args) => callTool({ settings, pool }, ctx, { name, arguments: args }),
    });
  }

  private log(level: keyof Logger, message: string): void {
    this.app.logger[level]({ mcpServer: this.settings.name }, message);
  }
}

import { RegistrationError, type AgentActor } from '@deputykit/tool-sdk';
import { z } from 'zod';

export type McpHeaders = Readonly<Record<string, string>>;

interface McpServerBase {
  /** Tools that run without approval, by the server's own names, where `*` is any text. All others ask. */
  readonly allow?: readonly string[];
  /** `true` fails the app's start if the server is unreachable. By default that is logged, and it is tried again. */
  readonly required?: boolean;
  /** For one tool call, whose outcome is then unknown. Default: 60,000. */
  readonly timeoutMs?: number;
  /** For connecting, and for listing the tools. Default: 30,000. */
  readonly connectTimeoutMs?: number;
}

/** A child process, shared by all users and ended at shutdown. */
export interface McpStdioServer extends McpServerBase {
  /** Run without a shell. */
  readonly command: string;
  readonly args?: readonly string[];
  /** Added to a few basic variables such as PATH and HOME. The app's other variables are not passed on. */
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
  readonly url?: undefined;
}

/** A streamable HTTP endpoint. */
export interface McpHttpServer extends McpServerBase {
  readonly url: string | URL;
  /**
   * A function is asked before each call, and gives each actor a session of their own.
   * It gets no actor for the session that only lists the tools.
   */
  readonly headers?: McpHeaders | ((actor: AgentActor | undefined) => McpHeaders | Promise<McpHeaders>);
  readonly command?: undefined;
}

export type McpServerConfig = McpStdioServer | McpHttpServer;

/** A checked config, with its defaults filled in. */
export type ServerSettings = McpServerConfig & Required<McpServerBase> & { readonly name: string };

const MAX_TIMEOUT_MS = 24 * 24 * 3_600_000;
const strings = z.record(z.string(), z.string());

const baseShape = z.strictObject({
  allow: z.array(z.string()).default([]),
  required: z.boolean().default(false),
  timeoutMs: z.number().positive().max(MAX_TIMEOUT_MS).default(60_000),
  connectTimeoutMs: z.number().positive().max(MAX_TIMEOUT_MS).default(30_000),
});

const stdioShape = baseShape.extend({
  command: z.string('Give either a command or a url').min(1),
  args: z.array(z.string()).optional(),
  env: strings.optional(),
  cwd: z.string().optional(),
});

const httpShape = baseShape.extend({
  url: z.coerce
    .string()
    .pipe(z.url({ protocol: /^https?$/, error: 'Expected an http or https URL' }))
    .refine((url) => !/^\w+:\/\/[^/?#]*@/.test(url), 'Move the credentials from the URL to "headers"'),
  headers: z
    .union([strings, z.custom<() => McpHeaders>((value) => typeof value === 'function')], {
      error: 'Expected text values, or a function of the actor',
    })
    .optional(),
});

export function toServerSettings(name: string, config: McpServerConfig): ServerSettings {
  const refusal = (reason: string): Error =>
    new RegistrationError(`Cannot use the MCP server ${JSON.stringify(name)}: ${reason}`);
  if (!/^[\w-]{1,32}$/.test(name)) throw refusal('name it with 1 to 32 letters, digits, "_" or "-".');
  const { data, error } = (config?.url === undefined ? stdioShape : httpShape).safeParse(config);
  if (error) throw refusal(z.prettifyError(error));
  return { name, ...data };
}

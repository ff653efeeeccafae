import { isDeepStrictEqual } from 'node:util';
import type { AgentActor } from '@deputykit/tool-sdk';
import { McpSession } from './mcp-session.js';
import type { McpHeaders, ServerSettings } from './server-config.js';

/** Past this many actors, the session that was used longest ago is closed. */
const MAX_ACTOR_SESSIONS = 100;

/** An actor's id, or `undefined` for the session that lists tools and, with fixed headers, serves everyone. */
type Owner = string | undefined;

interface Identity {
  readonly owner: Owner;
  readonly headers: McpHeaders;
}

/** The connections to one server. */
export class SessionPool {
  private readonly current = new Map<Owner, McpSession>();
  private readonly open = new Set<McpSession>();
  private closed = false;

  constructor(
    private readonly settings: ServerSettings,
    private readonly onToolsChanged: () => void,
  ) {}

  async identify(actor?: AgentActor): Promise<Identity> {
    const headers = ('headers' in this.settings && this.settings.headers) || {};
    if (typeof headers !== 'function') return { owner: undefined, headers };
    return { owner: actor && String(actor.id), headers: { ...(await headers(actor)) } };
  }

  /**
   * Returns a session that has just answered, for the caller to `release`. Finding a dead connection
   * with a ping, not with the call itself, is what lets a call be sent only once.
   */
  async acquire({ owner, headers }: Identity): Promise<McpSession> {
    const known = this.find(owner, headers);
    if (!known) return this.claim(owner, this.connect(owner, headers));
    try {
      return await this.claim(owner, known, () => known.ping());
    } catch {
      // A server that restarts may come back with other tools.
      this.onToolsChanged();
      // A call that ran beside this one may have reconnected already.
      return this.claim(owner, this.find(owner, headers) ?? this.connect(owner, headers));
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    this.current.clear();
    await Promise.all([...this.open].map((session) => session.close()));
  }

  private find(owner: Owner, headers: McpHeaders): McpSession | undefined {
    const session = this.current.get(owner);
    if (!session || !isDeepStrictEqual(session.headers, headers)) return undefined;
    // A map keeps the order of insertion, which makes its first key the one used longest ago.
    this.current.delete(owner);
    this.current.set(owner, session);
    return session;
  }

  private connect(owner: Owner, headers: McpHeaders): McpSession {
    if (this.closed) throw new Error('the app has shut down');
    const session: McpSession = new McpSession(this.settings, headers, {
      onToolsChanged: this.onToolsChanged,
      onClosed: () => this.open.delete(session),
    });
    this.open.add(session);
    this.drop(owner);
    this.current.set(owner, session);

    const actors = [...this.current.keys()].filter((key) => key !== undefined);
    if (actors.length > MAX_ACTOR_SESSIONS) this.drop(actors[0]);
    return session;
  }

  private async claim(owner: Owner, session: McpSession, check?: () => Promise<void>): Promise<McpSession> {
    session.hold();
    try {
      await session.ready;
      await check?.();
      return session;
    } catch (error) {
      if (this.current.get(owner) === session) this.drop(owner);
      session.release();
      throw error;
    }
  }

  private drop(owner: Owner): void {
    this.current.get(owner)?.retire();
    this.current.delete(owner);
  }
}

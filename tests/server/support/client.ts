import type { ApiConversation, ChatMessage } from '@deputykit/server';

export type Chunk = { type: string } & Record<string, unknown>;

export interface Answer<Body> {
  readonly status: number;
  readonly body: Body;
}

export function userMessage(text: string, id = 'local'): object {
  return { id, role: 'user', parts: [{ type: 'text', text }] };
}

/** Plain HTTP as one user. */
export class Client {
  readonly headers: Record<string, string>;

  constructor(
    readonly url: string,
    user: string,
  ) {
    this.headers = { 'x-user': user };
  }

  fetch(method: string, path: string, body?: unknown): Promise<Response> {
    const headers = { ...this.headers, 'content-type': 'application/json' };
    return fetch(this.url + path, { method, headers, body: JSON.stringify(body) });
  }

  async call<Body = unknown>(method: string, path: string, body?: unknown): Promise<Answer<Body>> {
    const response = await this.fetch(method, path, body);
    const text = await response.text();
    return { status: response.status, body: (text ? JSON.parse(text) : undefined) as Body };
  }

  async rows<Row = Record<string, unknown>>(path: string): Promise<Row[]> {
    return (await this.call<{ rows: Row[] }>('GET', path)).body.rows;
  }

  async create(username = 'clerk'): Promise<string> {
    return (await this.call<ApiConversation>('POST', '/conversations', { username })).body.sessionId;
  }

  async conversation(id: string): Promise<ApiConversation> {
    return (await this.call<ApiConversation>('GET', `/conversations/${id}`)).body;
  }

  messages(id: string): Promise<ChatMessage[]> {
    return this.rows(`/conversations/${id}/messages`);
  }

  post(id: string, text: string, extra?: object): Promise<Response> {
    return this.fetch('POST', '/chat', { id, messages: [userMessage(text)], ...extra });
  }

  async send(id: string, text: string, extra?: object): Promise<Chunk[]> {
    return readChunks(await this.post(id, text, extra));
  }
}

export async function readChunks(response: Response): Promise<Chunk[]> {
  const text = await response.text();
  if (!text.endsWith('data: [DONE]\n\n')) throw new Error(`Not a whole stream (${response.status}): ${text}`);
  const events = text.split('\n\n').filter((event) => event.startsWith('data: {'));
  return events.map((event) => JSON.parse(event.slice('data: '.length)) as Chunk);
}

export function streamedText(chunks: readonly Chunk[]): string {
  return chunks.map((chunk) => (chunk.type === 'text-delta' ? chunk['delta'] : '')).join('');
}

export function refusal(status: number, code: string): object {
  return { status, body: { error: { code } } };
}

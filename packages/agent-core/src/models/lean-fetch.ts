import type * as Undici from 'undici';

const originalFetch = globalThis.fetch;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const WITHOUT_BODY = new Set([204, 205, 304]);
const CREDENTIALS = ['authorization', 'cookie', 'proxy-authorization'];

let undici: Promise<typeof Undici> | undefined;

/**
 * The `fetch` that providers get unless a service brings its own. A JSON request goes straight to undici, the client
 * beneath Node's `fetch`, which spares its request objects. It uses the same global dispatcher, and so the same proxy.
 */
export async function leanFetch(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const { method, body, signal } = init;
  // Whoever replaced the global, such as a test's mock, expects to see the request.
  if (fetch !== originalFetch || typeof url !== 'string' || typeof body !== 'string') return fetch(url, init);

  const headers = new Headers(init.headers);
  headers.set('accept-encoding', 'identity');
  const { request } = await (undici ??= import('undici'));
  const answer = await request(url, { method, headers, body, signal }).catch((cause: unknown) => {
    // Providers know a network failure, which may be retried, by this message.
    throw signal?.aborted ? cause : new TypeError('fetch failed', { cause });
  });
  // A failure reaches whoever reads the body; if nobody does, it must not end the process.
  answer.body.on('error', () => {});

  const status = answer.statusCode;
  const { location } = answer.headers;
  if (REDIRECTS.has(status) && typeof location === 'string') {
    await answer.body.dump();
    return follow(url, location, status, init);
  }
  const content = WITHOUT_BODY.has(status) ? null : ReadableStream.from(answer.body);
  return new Response(content, {
    status,
    statusText: answer.statusText,
    headers: answer.headers as Record<string, string>,
  });
}

/**
 * Takes the first hop by the rules of `fetch`, which takes the rest. Starting over could make the model answer twice,
 * and undici's redirect interceptor needs a newer dispatcher than Node 20 has.
 */
function follow(from: string, location: string, status: number, init: RequestInit): Promise<Response> {
  const target = new URL(location, from);
  const headers = new Headers(init.headers);
  if (target.origin !== new URL(from).origin) for (const name of CREDENTIALS) headers.delete(name);
  const keepsBody = status === 307 || status === 308;
  return fetch(target, { ...init, headers, ...(!keepsBody && { method: 'GET', body: null }) });
}

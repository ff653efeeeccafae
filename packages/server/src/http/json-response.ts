/** Every answer is one user's, so none may be cached. */
export function jsonResponse(body: unknown, status: number): Response {
  const headers = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };
  return status === 204 ? new Response(null, { status, headers }) : Response.json(body, { status, headers });
}

import { createHash } from 'node:crypto';

const MAX_LENGTH = 64;
const HASHED = /_[\da-f]{8}$/;

/**
 * `mcp-<server>-<tool>`, ending in a hash where that would be illegal or ambiguous. The name never depends on
 * which other tools are listed, so an approval that waited through a restart still means the same tool.
 */
export function toToolName(server: string, tool: string, allServers: readonly string[]): string {
  const name = `mcp-${server}-${tool}`;
  const legal = name.replaceAll(/[^\w-]/gu, '_');
  // The tool "b-c" of the server "a" must not take the name of the tool "c" of the server "a-b".
  const claimed = allServers.some(
    (other) => other.length > server.length && name.startsWith(`mcp-${other}-`),
  );
  if (name === legal && name.length <= MAX_LENGTH && !claimed && !HASHED.test(name)) return name;

  const hash = createHash('sha256')
    .update(JSON.stringify([server, tool]))
    .digest('hex')
    .slice(0, 8);
  return `${legal.slice(0, MAX_LENGTH - hash.length - 1)}_${hash}`;
}

/** Matches the whole name. Only `*` is special. */
export function matchesPattern(name: string, pattern: string): boolean {
  const literals = pattern.split('*').map((literal) => literal.replaceAll(/\W/g, '\\$&'));
  return new RegExp(`^${literals.join('.*')}$`).test(name);
}

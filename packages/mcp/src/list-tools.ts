import { dereference, type Schema } from '@cfworker/json-schema';
import { z } from 'zod';
import type { McpSession } from './mcp-session.js';

const MAX_PAGES = 1000;

/** The SDK's own shape refuses a whole page for one odd tool. */
const pageShape = z.object({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() });

const toolShape = z.object({
  name: z.string().min(1),
  title: z.string().nullish(),
  description: z.string().nullish(),
  inputSchema: z.record(z.string(), z.unknown()),
  execution: z.object({ taskSupport: z.string().optional() }).nullish(),
});

export type ListedTool = z.output<typeof toolShape>;

/** Every entry of every page, unchecked. */
export async function listTools(session: McpSession, timeout: number): Promise<unknown[]> {
  if (!session.offersTools) return [];
  const signal = AbortSignal.timeout(Math.ceil(timeout));
  const pages: unknown[][] = [];
  let cursor: string | null | undefined;
  do {
    if (pages.length === MAX_PAGES) throw new Error(`its tool list does not end within ${MAX_PAGES} pages`);
    const params = cursor ? { cursor } : {};
    const page = await session.request({ method: 'tools/list', params }, pageShape, { signal, timeout });
    pages.push(page.tools);
    cursor = page.nextCursor;
  } while (cursor);
  return pages.flat();
}

/** Throws, with the reason, for a tool that no call could succeed with. */
export function checkListedTool(entry: unknown): ListedTool {
  const { data: tool, error } = toolShape.safeParse(entry);
  if (error) throw new Error(z.prettifyError(error));
  if (tool.execution?.taskSupport === 'required') throw new Error('it runs only as an MCP task');

  const subschemas = dereference(structuredClone(tool.inputSchema) as Schema);
  for (const schema of Object.values(subschemas)) {
    if (typeof schema === 'boolean') continue;
    if (typeof schema.$ref === 'string' && subschemas[schema.__absolute_ref__ ?? schema.$ref] === undefined) {
      throw new Error(`its schema refers to "${schema.$ref}", which it does not hold`);
    }
    if (typeof schema.pattern === 'string') RegExp(schema.pattern, 'u');
  }
  return tool;
}

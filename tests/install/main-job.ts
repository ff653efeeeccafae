import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { listEntries, type Member } from '../../scripts/workspace.js';
import type { Project } from './project.js';

export const NODE_20_MAJORS = ['kysely@0.28', 'better-sqlite3@12', '@ai-sdk/openai-compatible@2'];
export const NODE_24_MAJORS = ['kysely@0.29', 'better-sqlite3@13', '@ai-sdk/openai-compatible@3'];
export const TOOLS = ['zod@4', 'typescript@7', '@types/node@20'];

/** Adds a file that imports every entry, so that the compiler reads all their declarations. Returns the entries. */
export function importEveryEntry(project: Project, packages: readonly Member[]): string[] {
  const entries = packages.flatMap(listEntries).map(({ specifier }) => specifier);
  const lines = entries.map((specifier, index) => `export * as entry${index} from '${specifier}';\n`);
  writeFileSync(join(project.folder, 'entries.ts'), lines.join(''));
  return entries;
}

export async function expectMainJobToWork(project: Project): Promise<void> {
  expect(JSON.parse(await project.run('node', 'main.js', 'ask'))).toMatchObject({
    interrupt: { actions: [{ toolCall: { name: 'refund-order' }, args: { orderId: '7' } }] },
    refunds: [],
  });
  expect(JSON.parse(await project.run('node', 'main.js', 'approve'))).toMatchObject({
    message: { content: '{"status":"success","content":{"refundId":1}}' },
    usage: { inputTokens: 10, outputTokens: 5 },
    refunds: [{ id: 1, orderId: '7' }],
  });
}

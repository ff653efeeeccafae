import { execFileSync } from 'node:child_process';
import { median } from '../measure.ts';
import { wideCase } from '../wide-case.ts';

function importMs(entries: string[]): number {
  const program = `const start = performance.now(); for (const entry of ${JSON.stringify(entries)}) await import(entry); console.log(String(performance.now() - start))`;
  const options = { cwd: import.meta.dirname, encoding: 'utf8' } as const;
  return median(
    Array.from({ length: 7 }, () =>
      Number(execFileSync(process.execPath, ['--input-type=module', '-e', program], options)),
    ),
  );
}

wideCase(async () => ({
  'import tool-sdk, ms': importMs(['@deputykit/tool-sdk']),
  'import agent-core and SQLite persistence, ms': importMs([
    '@deputykit/agent-core',
    '@deputykit/persistence-kysely/sqlite',
  ]),
  'import langchain and its SQLite saver, ms': importMs([
    'langchain',
    '@langchain/langgraph-checkpoint-sqlite',
  ]),
  'import Mastra with memory and LibSQL, ms': importMs([
    '@mastra/core/agent',
    '@mastra/memory',
    '@mastra/libsql',
  ]),
}));

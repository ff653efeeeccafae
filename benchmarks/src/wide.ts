// Deputy alone, on inputs other than the comparison's. Each case runs in its own process; name cases to run only those.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { startChild } from './processes.ts';

const all = readdirSync(new URL('wide', import.meta.url)).map((file) => basename(file, '.ts'));
const server = await startChild('./model-server.ts');
const baseURL = await server.ask<string>('url');

for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  const folder = mkdtempSync(join(tmpdir(), 'deputy-benchmark-'));
  const child = await startChild(`./wide/${name}.ts`, [], ['--expose-gc', ...process.execArgv]);
  const figures = await child.ask<Record<string, number>>({ baseURL, file: join(folder, 'deputy.db') });
  await child.stop();
  rmSync(folder, { recursive: true });
  for (const [label, value] of Object.entries(figures))
    console.log(`${value.toFixed(2).padStart(9)}  ${label}`);
}
await server.stop();

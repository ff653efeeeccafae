import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** The first process keeps V8's compiled code, so that the later ones skip most of the parsing. */
const LAUNCHER = `
const fs = require('node:fs');
const [filename, cache] = ['bundle.cjs', 'bundle.cache'].map((name) => __dirname + '/' + name);
const cachedData = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
const source = require('node:module').wrap(fs.readFileSync(filename, 'utf8'));
const script = new (require('node:vm').Script)(source, { filename, cachedData });
script.runInThisContext()(exports, require, module, filename, __dirname);
if (!cachedData) {
  fs.writeFileSync(cache + process.pid, script.createCachedData());
  fs.renameSync(cache + process.pid, cache);
}
`;

/** One file from the current source, since a thousand starts through a TypeScript loader would take most of the time. */
export async function bundleWorker(): Promise<{ path: string; remove(): Promise<void> }> {
  // Under node_modules, where the native module that is left out can be found.
  const cache = fileURLToPath(new URL('../../node_modules/.cache', import.meta.url));
  await mkdir(cache, { recursive: true });
  const folder = await mkdtemp(join(cache, 'crash-'));
  await build({
    entryPoints: [fileURLToPath(new URL('worker-process.ts', import.meta.url))],
    tsconfig: fileURLToPath(new URL('../../tsconfig.json', import.meta.url)),
    outfile: join(folder, 'bundle.cjs'),
    bundle: true,
    platform: 'node',
    external: ['better-sqlite3', 'ioredis'],
    logLevel: 'error',
  });
  const path = join(folder, 'launch.cjs');
  await writeFile(path, LAUNCHER);
  return { path, remove: () => rm(folder, { recursive: true, force: true }) };
}

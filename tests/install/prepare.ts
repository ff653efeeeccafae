import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { readManifest, root } from '../../scripts/workspace.js';

declare module 'vitest' {
  interface ProvidedContext {
    /** A folder outside the checkout, with `tarballs` and `prebuilds` in it. */
    outside: string;
  }
}

export default function prepare(project: TestProject): () => Promise<void> {
  const outside = realpathSync(mkdtempSync(join(tmpdir(), 'deputy-install-')));
  execFileSync('pnpm', ['tarballs', join(outside, 'tarballs')], { cwd: root, encoding: 'utf8' });
  offerSqliteBinary(join(outside, 'prebuilds'));
  project.provide('outside', outside);
  return () => rm(outside, { recursive: true });
}

/**
 * Packs the checkout's better-sqlite3 binary under the name that its installer would download. An install of the
 * same version takes it from there, so a machine that cannot download one compiles once, not once for each project.
 */
function offerSqliteBinary(prebuilds: string): void {
  const installed = join(root, 'node_modules/better-sqlite3');
  const { platform, arch, versions } = process;
  const name = `better-sqlite3-v${readManifest(installed).version}-node-v${versions.modules}-${platform}-${arch}`;
  mkdirSync(prebuilds);
  execFileSync('tar', ['-czf', join(prebuilds, `${name}.tar.gz`), 'build/Release/better_sqlite3.node'], {
    cwd: installed,
  });
}

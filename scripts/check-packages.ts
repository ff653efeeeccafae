// Packs each package, and checks the tarball: its files, then publint, then attw.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import tsconfig from '../tsconfig.json' with { type: 'json' };
import { listEntries, listMembers, listSources, pack, report, type Member } from './workspace.js';

const sourcePaths: Record<string, string[]> = tsconfig.compilerOptions.paths;

function* checkFiles(member: Member, tarball: string): Generator<string> {
  const built = listSources(member).flatMap((file) =>
    ['.js', '.d.ts'].map((extension) => file.replace(/^src(.*)\.ts$/, `dist$1${extension}`)),
  );
  const expected = ['package.json', 'README.md', 'CHANGELOG.md', 'LICENSE', ...built];
  const packed = execFileSync('tar', ['-tzf', tarball], { encoding: 'utf8' }).match(/(?<=^package\/).+/gm)!;
  for (const file of packed) if (!expected.includes(file)) yield `${file} is packed, and has no source`;
  for (const file of expected) if (!packed.includes(file)) yield `${file} is not packed`;

  for (const { specifier, file } of listEntries(member)) {
    const source = file.replace(/^\.\/dist(.*)\.js$/, `./packages/${member.id}/src$1.ts`);
    if (sourcePaths[specifier]?.[0] !== source) yield `tsconfig.json must map ${specifier} to ${source}`;
  }
}

function* lint(program: string, ...args: string[]): Generator<string> {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8' });
  if (status !== 0) yield `${program} failed\n${error ?? stdout + stderr}`;
}

const packages = listMembers('packages');
const folder = mkdtempSync(join(tmpdir(), 'deputy-packages-'));
try {
  const faults = packages.flatMap((member) => {
    const tarball = pack(member, folder);
    return [
      ...checkFiles(member, tarball),
      ...lint('publint', 'run', tarball, '--strict'),
      ...lint('attw', tarball, '--profile', 'esm-only'),
    ].map((fault) => `${member.id}: ${fault}`);
  });
  report(faults, `${packages.length} tarballs hold exactly their files, and pass publint and attw.`);
} finally {
  rmSync(folder, { recursive: true });
}

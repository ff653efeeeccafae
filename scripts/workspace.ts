import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

type Ranges = Record<string, string>;

export interface Manifest {
  name: string;
  version: string;
  exports?: Record<string, string | { types: string; default: string }>;
  scripts?: Record<string, string>;
  dependencies?: Ranges;
  devDependencies?: Ranges;
  peerDependencies?: Ranges;
}

export interface Member {
  /** The folder's name, such as `agent-core`. */
  readonly id: string;
  readonly folder: string;
  readonly manifest: Manifest;
}

export const root: string = fileURLToPath(new URL('..', import.meta.url));

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

export function listMembers(group: 'packages' | 'examples', workspace: string = root): Member[] {
  return readdirSync(join(workspace, group))
    .map((id) => ({ id, folder: join(workspace, group, id) }))
    .filter(({ folder }) => existsSync(join(folder, 'package.json')))
    .map((member) => ({ ...member, manifest: readManifest(member.folder) }));
}

/** Every specifier that a package exports, with the built file behind it. */
export function listEntries({ manifest }: Member): { specifier: string; file: string }[] {
  return Object.entries(manifest.exports ?? {}).flatMap(([path, target]) =>
    typeof target === 'string' ? [] : [{ specifier: manifest.name + path.slice(1), file: target.default }],
  );
}

/** The files under a folder that git tracks or would track, relative to it. */
export function listFiles(folder: string, ...patterns: string[]): string[] {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...patterns];
  return execFileSync('git', args, { cwd: folder, encoding: 'utf8' })
    .split('\0')
    .filter((file) => file !== '' && existsSync(join(folder, file)));
}

/** What a package's build compiles. */
export function listSources({ folder }: Member): string[] {
  return listFiles(folder, 'src/*.ts').filter((file) => !/\.test(-d)?\.ts$/.test(file));
}

/** Builds and packs a member as `<id>.tgz`, and returns that file's path. */
export function pack({ id, folder }: Member, destination: string): string {
  const tarball = join(destination, `${id}.tgz`);
  execFileSync('pnpm', ['pack', '--out', tarball], { cwd: folder, encoding: 'utf8' });
  return tarball;
}

/** pnpm runs a script in the workspace's root, wherever the command was typed. */
export function resolveTyped(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

/** Prints the faults and fails the process or, if there are none, says what passed. */
export function report(faults: readonly string[], passed: string): void {
  console.log(faults.length > 0 ? faults.join('\n') : passed);
  if (faults.length > 0) process.exitCode = 1;
}

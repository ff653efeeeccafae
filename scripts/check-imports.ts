// Holds each package's imports and manifest to the table in docs/architecture.md.
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { listMembers, listSources, report, root, type Member } from './workspace.js';

const SCOPE = '@deputykit/';
const IMPORT = /^(?:import|export) (type )?(?:[^;'=]*? from )?'([^']+)';$|\bimport\('([^']+)'\)/gm;

const rows = Array.from(
  readFileSync(join(root, 'docs/architecture.md'), 'utf8').matchAll(/^\| `([a-z-]+)` +\|[^|]*\|([^|]*)\|/gm),
  ([, id, imports]) => ({ id, imports: imports!.match(/[a-z-]+/g) ?? ([] as string[]) }),
);

function* checkManifest({ manifest }: Member, allowed: readonly string[]): Generator<string> {
  for (const name of Object.keys(manifest.dependencies ?? {})) {
    if (name.startsWith(SCOPE)) yield `${name} must be a peer, or an install from git cannot find it`;
  }
  for (const name of Object.keys({ ...manifest.peerDependencies, ...manifest.devDependencies })) {
    if (name.startsWith(SCOPE) && !allowed.includes(name)) yield `declares ${name}, which is not in its row`;
  }
}

function* checkSource(member: Member, allowed: readonly string[]): Generator<string> {
  const { folder, manifest } = member;
  const installed = { ...manifest.dependencies, ...manifest.peerDependencies };
  const unused = new Set(Object.keys(manifest.dependencies ?? {}));
  for (const file of listSources(member)) {
    for (const [, typeOnly, declared, dynamic] of readFileSync(join(folder, file), 'utf8').matchAll(IMPORT)) {
      const specifier = (declared ?? dynamic)!;
      if (specifier.startsWith('node:')) continue;
      if (specifier.startsWith('.')) {
        if (relative('src', join(dirname(file), specifier)).startsWith('..'))
          yield `${file} imports ${specifier}, which is outside src`;
        continue;
      }
      const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)![0];
      unused.delete(name);
      if (name.startsWith(SCOPE) && !allowed.includes(name))
        yield `${file} imports ${name}, which is not in its row`;
      // A dev dependency may supply types. `test:install` finds one that reaches the public declarations.
      else if (!(name in installed || (typeOnly && manifest.devDependencies?.[name])))
        yield `${file} imports ${name}, which is not a dependency or a peer`;
    }
  }
  for (const name of unused) yield `depends on ${name}, which it never imports`;
}

function* check(member: Member): Generator<string> {
  const place = rows.findIndex(({ id }) => id === member.id);
  if (place === -1) return yield 'has no row in docs/architecture.md';
  const { imports } = rows[place]!;
  for (const id of imports) {
    if (rows.findIndex((row) => row.id === id) <= place) yield `its row names ${id}, which is not below it`;
  }
  const allowed = imports.map((id) => SCOPE + id);
  yield* checkManifest(member, allowed);
  yield* checkSource(member, allowed);
}

const packages = listMembers('packages');
report(
  packages.flatMap((member) => Array.from(check(member), (fault) => `${member.id}: ${fault}`)),
  `The imports of ${packages.length} packages follow the table.`,
);

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { listFiles, listMembers, root } from '../../scripts/workspace.js';
import { Project } from './project.js';

const packages = listMembers('packages');

/** Applies one changeset to a copy of the manifests, and returns the packages whose versions moved. */
async function release(id: string, bump: string): Promise<string[]> {
  const copy = new Project(`release-${id}-${bump}`);
  for (const file of listFiles(root, '*package.json', 'pnpm-workspace.yaml', '.changeset/config.json'))
    cpSync(join(root, file), join(copy.folder, file));
  await copy.run('git', 'init');
  writeFileSync(
    join(copy.folder, '.changeset/change.md'),
    `---\n'@deputykit/${id}': ${bump}\n---\n\nA change.\n`,
  );
  await copy.run('node', join(root, 'node_modules/@changesets/cli/bin.js'), 'version');
  return listMembers('packages', copy.folder)
    .filter(({ manifest }, index) => manifest.version !== packages[index]!.manifest.version)
    .map((member) => member.id);
}

it.each([
  ['service-container', 'patch'],
  ['service-container', 'minor'],
  ['tool-sdk', 'minor'],
  ['agent-core', 'minor'],
  ['server', 'major'],
])('a change to %s of kind %s moves no other package', async (id, bump) => {
  expect(await release(id, bump)).toEqual([id]);
});

it('a breaking change also moves the packages that have it as a peer, and no others', async () => {
  expect(await release('agent-core', 'major')).toEqual([
    'agent-core',
    'persistence-kysely',
    'server',
    'testing',
    'worker',
  ]);
});

// When changesets rewrites a range of two bounds, it keeps only the lower one.
it('every peer range among our packages stops before the next major', () => {
  const ranges = packages.flatMap(({ manifest }) => Object.entries(manifest.peerDependencies ?? {}));
  expect(ranges.filter(([name, range]) => name.startsWith('@deputykit/') && !/[<^]/.test(range))).toEqual([]);
});

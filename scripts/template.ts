// Copies an example out as a project of its own, with the workspace's packages as tarballs in its vendor/.
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, listMembers, pack, resolveTyped, type Manifest, type Member } from './workspace.js';

const examples = listMembers('examples');
const members = [...listMembers('packages'), ...examples];

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The members that it needs, directly or not. npm would look for a missing one in the registry. */
function findNeeded({ dependencies, peerDependencies }: Manifest): Member[] {
  return members
    .filter(({ manifest }) => manifest.name in { ...dependencies, ...peerDependencies })
    .flatMap((member) => [member, ...findNeeded(member.manifest)]);
}

const [id, typed] = process.argv.slice(2);
const example = examples.find((candidate) => candidate.id === id);
if (!example || !typed) refuse(`Usage: pnpm template <${examples.map(({ id }) => id).join('|')}> <folder>`);
const destination = resolveTyped(typed);
if (existsSync(destination) && readdirSync(destination).some((name) => name !== '.git'))
  refuse(`${destination} is not empty. Name a new folder.`);

const { manifest } = example;
const forUse = findNeeded(manifest);
for (const member of new Set([
  ...forUse,
  ...findNeeded({ ...manifest, dependencies: manifest.devDependencies }),
])) {
  pack(member, join(destination, 'vendor'));
  const ranges = forUse.includes(member) ? (manifest.dependencies ??= {}) : manifest.devDependencies!;
  delete manifest.devDependencies?.[member.manifest.name];
  ranges[member.manifest.name] = `file:vendor/${member.id}.tgz`;
}
for (const file of listFiles(example.folder)) cpSync(join(example.folder, file), join(destination, file));
writeFileSync(join(destination, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

console.log(`Copied ${id} to ${destination}. Run "npm install" there.`);

// Packs every package into the given folder.
import { listMembers, pack, resolveTyped } from './workspace.js';

const [destination] = process.argv.slice(2);
if (!destination) {
  console.error('Usage: pnpm tarballs <folder>');
  process.exit(1);
}
for (const member of listMembers('packages')) console.log(pack(member, resolveTyped(destination)));

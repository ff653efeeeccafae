import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { listMembers, root } from '../../scripts/workspace.js';
import { expectMainJobToWork, importEveryEntry, NODE_20_MAJORS, TOOLS } from './main-job.js';
import { Project } from './project.js';

const NEEDED = [
  'service-container',
  'tool-sdk',
  'agent-core',
  'persistence-kysely',
  'authz-bridge',
  'testing',
];

// Git gives the latest commit, so this does not see changes that are not committed.
it('does the main job when installed from a git URL with pnpm', async () => {
  const packages = listMembers('packages').filter(({ id }) => NEEDED.includes(id));
  const repository = `git+${pathToFileURL(root.slice(0, -1))}`;
  const app = new Project('git').init('app');
  const built = ['better-sqlite3', ...packages.map(({ manifest }) => `${manifest.name}@${repository}`)];
  app.write('pnpm-workspace.yaml', { allowBuilds: Object.fromEntries(built.map((name) => [name, true])) });

  const urls = packages.map(({ id }) => `${repository}#path:/packages/${id}`);
  await app.run('npx', '--yes', 'pnpm@12', 'add', ...urls, ...NODE_20_MAJORS, ...TOOLS);

  importEveryEntry(app, packages);
  expect(await app.compile('main.ts', 'entries.ts')).toEqual([]);
  await expectMainJobToWork(app);
});

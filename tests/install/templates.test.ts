import { execFile } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { listMembers, root } from '../../scripts/workspace.js';
import { NODE_24_MAJORS } from './main-job.js';
import { node24, Project } from './project.js';

async function copy(example: string, project: Project): Promise<Project> {
  await promisify(execFile)('pnpm', ['template', example, project.folder], { cwd: root });
  return project;
}

async function expectDemoToRefund(project: Project): Promise<void> {
  expect(await project.run('npm', 'run', 'demo')).toMatch(/Paused for approval[^]*Refund rows: 1\n/);
}

const uses: Record<string, (project: Project) => Promise<void>> = {
  async helpdesk(project) {
    await expectDemoToRefund(project);
    expect(await project.run('npm', 'exec', 'vite', 'build', 'web')).toContain('index.html');
  },
  async 'nightly-report'(project) {
    expect(await project.run('npm', 'start')).toMatch(/: \d+ orders, [\d.]+ EUR/);
  },
  async plugin(project) {
    await project.run('npm', 'run', 'build');
    const name = 'require("deputy-example-plugin").trackParcel.definition.name';
    expect(await project.run('node', '--print', name)).toContain('track-parcel');
  },
};

it.each(listMembers('examples'))('the $id template installs, type-checks and runs', async ({ id }) => {
  expect(uses).toHaveProperty(id);
  const project = await copy(id, new Project(`template ${id}`));
  await project.run('npm', 'install');
  await project.run('npm', 'run', 'typecheck');
  await uses[id]!(project);
  await project.run('npm', 'run', '--if-present', 'test');
});

it('the helpdesk demo runs on Node 24 and the newer majors', async () => {
  const project = await copy('helpdesk', new Project('helpdesk-24', node24()));
  await project.run('npm', 'install', ...NODE_24_MAJORS);
  expect(await project.run('node', '--version')).toMatch(/^v24\./);
  expect(project.versionOf('kysely')).toMatch(/^0\.29\./);
  await expectDemoToRefund(project);
});

it('a template is not copied over existing files', async () => {
  const project = new Project('occupied');
  writeFileSync(join(project.folder, 'notes.txt'), 'Mine.');
  await expect(copy('plugin', project)).rejects.toThrow('is not empty');
  expect(readdirSync(project.folder)).toEqual(['notes.txt']);
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { listMembers } from '../../scripts/workspace.js';
import { expectMainJobToWork, importEveryEntry, NODE_20_MAJORS, NODE_24_MAJORS, TOOLS } from './main-job.js';
import { node24, Project, tarballs } from './project.js';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
const IMAGE_URL = 'http://127.0.0.1/receipt.png';

const packages = listMembers('packages');

describe.each([
  { name: 'the older majors', node: () => process.execPath, majors: NODE_20_MAJORS, specification: 3 },
  { name: 'Node 24 and the newer majors', node: node24, majors: NODE_24_MAJORS, specification: 4 },
])('the tarballs, installed with npm, on $name', ({ node, majors, specification }) => {
  let app: Project;
  let entries: string[];
  let typeErrors: string[];

  beforeAll(async () => {
    app = new Project(`v${specification}/app`, node()).init('app');
    const providers = ['openai', 'anthropic', 'google'].map((name) => `@ai-sdk/${name}@${specification}`);
    const ours = tarballs(...packages.map(({ id }) => id));
    const plugin = new Project(`v${specification}/plugin`, node()).init('plugin');
    await Promise.all([
      app.run(
        'npm',
        'install',
        '--engine-strict',
        ...ours,
        ...majors,
        ...providers,
        ...TOOLS,
        '@copilotkit/aimock@1',
      ),
      // The oldest zod that the peer range admits, and no AI SDK package for our declarations to lean on.
      plugin.run('npm', 'install', ...tarballs('service-container', 'tool-sdk', 'agent-core'), 'zod@4.2.0'),
    ]);
    entries = importEveryEntry(app, packages);
    typeErrors = await app.compile('*.ts');
  });

  it('type-checks with skipLibCheck off', () => {
    expect(typeErrors).toEqual([]);
  });

  it('refunds once, on an approval in a new process', async () => {
    await expectMainJobToWork(app);
  });

  it('loads each entry with require, and nothing deeper', async () => {
    const count = `${JSON.stringify(entries)}.filter((entry) => Object.keys(require(entry)).length > 0).length`;
    expect(await app.run('node', '--input-type=commonjs', '--print', count)).toMatch(
      new RegExp(`^${entries.length}$`, 'm'),
    );
    await expect(
      app.run('node', '--print', 'require("@deputykit/agent-core/dist/index.js")'),
    ).rejects.toThrow('ERR_PACKAGE_PATH_NOT_EXPORTED');
  });

  it('streams a turn with images and a tool call through each provider', async () => {
    const report = JSON.parse(await app.run('node', 'providers.js', PNG, IMAGE_URL));
    const image = (pattern: string) => ({
      specificationVersion: `v${specification}`,
      chunks: ['Order', ' 7 is', ' refu', 'nded.'],
      usage: expect.objectContaining({ inputTokens: 22, outputTokens: 14, modelCalls: 2 }),
      request: expect.stringMatching(new RegExp(`${pattern}${PNG}".*"${IMAGE_URL}"`)),
    });
    expect(report).toEqual({
      compatible: image('"url":"data:image/png;base64,'),
      openai: image('"image_url":"data:image/png;base64,'),
      anthropic: image('"media_type":"image/png","data":"'),
      google: image('"mimeType":"image/png","data":"'),
    });
  });

  it("works with a plugin's own copies of tool-sdk, agent-core, zod, @langchain/core and a saver", async () => {
    expect(JSON.parse(await app.run('node', 'two-copies.js'))).toMatchObject({
      shared: [],
      schema: { properties: { item: { type: 'string', description: 'Its code.' } }, required: ['item'] },
      results: [
        { status: 'success', content: 4 },
        { status: 'error', content: 'There is no nut.' },
        { status: 'error', content: expect.stringContaining('expected string') },
      ],
      guarded: 'CONVERSATION_PAUSED',
      savedThreads: 1,
    });
  });
});

it('installs tool-sdk with no LangGraph, Kysely or native code', async () => {
  const plugin = new Project('tool-sdk-alone').init('plugin');
  await plugin.run('npm', 'install', ...tarballs('service-container', 'tool-sdk'));

  const files = readdirSync(join(plugin.folder, 'node_modules'), { recursive: true, encoding: 'utf8' });
  expect(files.filter((file) => /^(@[^/]+\/[^/]+|[^@./][^/]*)$/.test(file)).toSorted()).toEqual([
    '@deputykit/service-container',
    '@deputykit/tool-sdk',
    'zod',
  ]);
  expect(files.filter((file) => /\.(node|gyp|wasm)$/.test(file))).toEqual([]);
  expect(await plugin.run('node', '--print', 'typeof require("@deputykit/tool-sdk").defineTools')).toContain(
    'function',
  );
});

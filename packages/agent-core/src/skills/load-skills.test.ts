import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { loadSkills } from './load-skills.js';

async function folderOf(files: Record<string, string | Uint8Array>): Promise<string> {
  const root = await mkdtemp(join(tmpdir(), 'deputy-skills-'));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content);
  }
  return root;
}

const named = (name: string): string => `---\nname: ${name}\ndescription: About it.\n---\nBody`;
const REFUNDS = `---
name: refunds
description: >
  Use for
  refunds.
tools: [find-order, refund-order]
---

# Refunds

---
Look first.
`;

it.each([
  ['as it is', REFUNDS],
  ['with CRLF', REFUNDS.replaceAll('\n', '\r\n')],
  ['with CR', REFUNDS.replaceAll('\n', '\r')],
  ['with a BOM', `\uFEFF${REFUNDS}`],
  ['with no-break spaces', REFUNDS.replaceAll(': ', ':\u00A0').replaceAll('  ', '\u00A0\u00A0')],
  ['with blank lines around it', `\n \n${REFUNDS}\n\n`],
  ['with spaces after the fence', REFUNDS.replace('---', '---  ')],
  ['with its tools on one line', REFUNDS.replace(/\[(.*)]/, '$1')],
  ['with its name left to the folder', REFUNDS.replace('name: refunds\n', '')],
])('reads the same skill from a file saved %s', async (_way, file) => {
  expect(await loadSkills(join(await folderOf({ 'refunds/SKILL.md': file }), 'refunds'))).toEqual([
    {
      name: 'refunds',
      description: 'Use for refunds.',
      tools: ['find-order', 'refund-order'],
      content: '# Refunds\n\n---\nLook first.',
    },
  ]);
});

it('reads a folder of skills in order, following links and passing over the rest', async () => {
  const root = await folderOf({
    'b/skill.md': named('007'),
    '退款/SKILL.md': named('退款流程'),
    '.shared/SKILL.md': named('cafe\u0301'),
    'assets/logo.txt': '',
    'README.md': '',
  });
  await symlink(join(root, '.shared'), join(root, 'a'), 'junction');
  expect((await loadSkills(pathToFileURL(root))).map(({ name }) => name)).toEqual([
    'café',
    '007',
    '退款流程',
  ]);
});

it('loads the public format, and takes no tool from allowed-tools', async () => {
  const file = `---\nname: pdf\ndescription: Reads PDFs.\nlicense: MIT\nallowed-tools: Bash(git:*) refund-order\nmetadata:\n  version: "1.0"\n---\nBody`;
  expect(await loadSkills(await folderOf({ 'SKILL.md': file }))).toEqual([
    { name: 'pdf', description: 'Reads PDFs.', content: 'Body' },
  ]);
});

it.each<[string, string | Uint8Array, RegExp]>([
  ['an empty file', '', /must begin with front matter/],
  ['no front matter', '# Refunds', /must begin with front matter/],
  ['open front matter', '---\nname: a\nBody', /never closed/],
  ['empty front matter', '---\n---\nBody', /description/],
  ['a colon in a bare value', '\n---\nname: a\ndescription: Use when: asked\n---', /quote a value.*line 4/],
  ['a repeated key', '---\nname: a\nname: b\n---', /unique at line 3/],
  ['no description', '---\nname: a\n---', /Missing\s+→ at description/],
  ['a name with spaces', named('My skill'), /"My skill".*letters, digits/],
  ['an unknown scope', named('a\nscope: ALL'), /GENERAL[^]*scope/],
  ['UTF-16', Buffer.from(`\uFEFF${REFUNDS}`, 'utf16le'), /Save it as UTF-8/],
])('names the file and the cause for %s', async (_fault, file, cause) => {
  const root = await folderOf({ 'good/SKILL.md': named('good'), 'bad/SKILL.md': file });
  const loading = loadSkills(root);
  await expect(loading).rejects.toThrow(join(root, 'bad', 'SKILL.md'));
  await expect(loading).rejects.toThrow(cause);
  await expect(loading).rejects.toMatchObject({ code: 'CONFIGURATION_ERROR' });
});

it('reports every fault at once, and both files that share a name', async () => {
  const root = await folderOf({ 'a/SKILL.md': named('x'), 'b/SKILL.md': named('x'), 'c/SKILL.md': '' });
  await expect(loadSkills(root)).rejects.toThrow(
    /b.SKILL\.md: .*a.SKILL\.md is also named "x".*\n.*c.SKILL\.md/,
  );
});

it('refuses a folder that is missing or holds no skill', async () => {
  const root = await folderOf({ 'a/SKILL.md.txt': named('a') });
  await expect(loadSkills(root)).rejects.toThrow(`There is no SKILL.md in ${root}`);
  await expect(loadSkills(join(root, 'typo'))).rejects.toThrow(/Cannot read the skills folder .*typo/);
});

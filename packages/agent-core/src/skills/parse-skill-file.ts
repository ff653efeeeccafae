import { SkillsManager, type Skill } from '@deputykit/tool-sdk';
import { parseDocument } from 'yaml';
import { z } from 'zod';

const text = z.string({ error: ({ input }) => (input === undefined ? 'Missing' : 'Expected text') }).trim();

/** Every other key is ignored. That includes `allowed-tools`, since a file must not grant anything. */
const frontMatterShape = z.object(
  {
    name: text.normalize().optional(),
    description: text,
    scope: z.enum(['GENERAL', 'SPECIFIED']).optional(),
    tools: z
      .union(
        [z.array(text), text.transform((list) => list.match(/[^\s,]+/g) ?? [])],
        'Expected a list of names',
      )
      .optional(),
    i18n: z.object({ namespace: text }).optional(),
    introduction: z.object({ title: text, about: text.optional() }).optional(),
  },
  'Expected lines such as "description: ..."',
);

/** Throws an error that gives the cause; the caller names the file. */
export function parseSkillFile(bytes: Uint8Array, folderName: string): Skill {
  const lines = decode(bytes).split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim() !== '');
  if (!isFence(lines[start]?.trimStart())) {
    throw new Error('it must begin with front matter: a line "---", "name:" and "description:", then "---".');
  }
  const end = lines.findIndex((line, index) => index > start && isFence(line));
  if (end === -1) throw new Error('its front matter is never closed. End it with a line "---".');

  // The padding makes the line numbers in a YAML error those of the file.
  const yaml = '\n'.repeat(start + 1) + lines.slice(start + 1, end).join('\n');
  const { name = folderName.normalize(), ...fields } = parseFrontMatter(yaml);
  const body = lines.slice(end + 1).join('\n');
  const skill = { name, ...fields, content: body.replace(/^\s*\n/, '').trimEnd() };

  // A trial registration applies the rules for skills while the file can still be named.
  new SkillsManager(console).registerSkills(skill);
  return skill;
}

function isFence(line: string | undefined): boolean {
  return line?.trimEnd() === '---';
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not UTF-8 text. Save it as UTF-8.');
  }
}

function parseFrontMatter(yaml: string): z.output<typeof frontMatterShape> {
  // In the failsafe schema every value is text, so `name: 007` keeps its zeros.
  // Text pasted from a web page has no-break spaces, which YAML does not count as spaces.
  const document = parseDocument(yaml.replaceAll('\u00A0', ' '), { schema: 'failsafe' });
  const [fault] = document.errors;
  if (fault) {
    throw new Error(
      `its front matter is not valid YAML. Indent with spaces, and quote a value that holds ": ". ${fault.message.trimEnd()}`,
    );
  }
  const { data, error } = frontMatterShape.safeParse(document.toJS());
  if (error) throw new Error(`its front matter is wrong.\n${z.prettifyError(error)}`);
  return data;
}

import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RegistrationError, type Skill } from '@deputykit/tool-sdk';
import { parseSkillFile } from './parse-skill-file.js';

/**
 * Reads one skill folder, or a folder of them, in the order of their names. Hidden folders and folders
 * with no SKILL.md are passed over. Throws a `RegistrationError` that names every file at fault.
 */
export async function loadSkills(directory: string | URL): Promise<Skill[]> {
  const root = directory instanceof URL ? fileURLToPath(directory) : resolve(directory);
  const files = await findSkillFiles(root).catch((cause: Error) => {
    throw new RegistrationError(`Cannot read the skills folder ${root}: ${cause.message}`, { cause });
  });
  if (files.length === 0) {
    throw new RegistrationError(
      `There is no SKILL.md in ${root} or in the folders directly inside it. Pass a skill's folder, or its parent.`,
    );
  }

  const loaded = new Map<string, { file: string; skill: Skill }>();
  const faults: string[] = [];
  for (const file of files) {
    try {
      const skill = parseSkillFile(await readFile(file), basename(dirname(file)));
      const earlier = loaded.get(skill.name);
      if (earlier) throw new Error(`${earlier.file} is also named "${skill.name}". Rename one of them.`);
      loaded.set(skill.name, { file, skill });
    } catch (error) {
      faults.push(`Cannot load ${file}: ${(error as Error).message}`);
    }
  }
  if (faults.length > 0) throw new RegistrationError(faults.join('\n'));
  return [...loaded.values()].map(({ skill }) => skill);
}

async function findSkillFiles(root: string): Promise<string[]> {
  const own = await skillFilesIn(root);
  if (own.length > 0) return own;

  const files: string[] = [];
  for (const name of (await readdir(root)).toSorted()) {
    const folder = join(root, name);
    // `stat` follows links, which is how skills are often shared between projects.
    if (!name.startsWith('.') && (await stat(folder)).isDirectory())
      files.push(...(await skillFilesIn(folder)));
  }
  return files;
}

/** In any letter case, so that a folder made on Windows or macOS also loads on Linux. */
async function skillFilesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder);
  return names.filter((name) => name.toLowerCase() === 'skill.md').map((name) => join(folder, name));
}

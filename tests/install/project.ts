import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { inject } from 'vitest';
import { readManifest, root } from '../../scripts/workspace.js';

const outside = inject('outside');

/** What a user's shell would not hold, and what would reach a hosted model. */
const NOT_INHERITED =
  /^(NODE_PATH|NODE_ENV|INIT_CWD|VITEST.*|OPENAI_.*|pnpm_.*|npm_(?!config_(nodedir|registry|cafile)$).*)$/i;

const tsconfig = {
  compilerOptions: {
    target: 'es2024',
    module: 'nodenext',
    types: ['node'],
    strict: true,
    skipLibCheck: false,
  },
};

export function tarballs(...ids: string[]): string[] {
  return ids.map((id) => join(outside, 'tarballs', `${id}.tgz`));
}

export function node24(): string {
  if (!process.env.NODE24) throw new Error('Set NODE24 to a Node 24 executable.');
  return process.env.NODE24;
}

/** A user's project outside the checkout. Nothing in it can resolve to the checkout's packages. */
export class Project {
  readonly folder: string;

  constructor(
    name: string,
    private readonly node: string = process.execPath,
  ) {
    this.folder = join(outside, name);
    mkdirSync(this.folder, { recursive: true });
  }

  /** Makes it an ES module project that holds one of the folders beside this file. */
  init(source: 'app' | 'plugin'): this {
    cpSync(join(import.meta.dirname, source), this.folder, { recursive: true });
    this.write('package.json', { private: true, type: 'module' });
    return this;
  }

  write(file: string, json: object): void {
    writeFileSync(join(this.folder, file), JSON.stringify(json));
  }

  versionOf(name: string): string {
    return readManifest(join(this.folder, 'node_modules', name)).version;
  }

  /** Returns all that the command printed, and throws that if it fails. */
  async run(program: string, ...args: string[]): Promise<string> {
    const { code, output } = await this.spawn(program, args);
    if (code !== 0) throw new Error(`${program} ${args.join(' ')} failed in ${this.folder}:\n${output}`);
    return output;
  }

  /** Compiles these files, and returns the errors in them and in Deputy's declarations. */
  async compile(...include: string[]): Promise<string[]> {
    this.write('tsconfig.json', { ...tsconfig, include });
    const { output } = await this.spawn('node_modules/.bin/tsc', ['--pretty', 'false']);
    const inOtherPackage = /^[^(]*node_modules\/(?![^(]*node_modules\/|@deputykit\/)/;
    return output.split(/\n(?! )/).filter((error) => error !== '' && !inOtherPackage.test(error));
  }

  private async spawn(program: string, args: string[]): Promise<{ code: number; output: string }> {
    const path = process.env.PATH!.split(delimiter).filter((folder) => !folder.startsWith(root));
    const env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name))),
      PATH: [dirname(this.node), ...path].join(delimiter),
      npm_config_better_sqlite3_local_prebuilds: join(outside, 'prebuilds'),
    };
    const child = spawn(program, args, { cwd: this.folder, env, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
    const [code] = await once(child, 'close');
    return { code, output };
  }
}

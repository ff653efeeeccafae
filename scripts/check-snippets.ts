// Compiles every ```ts and ```tsx block of the given Markdown files, or of all tracked ones, as a module of its own.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const given = process.argv.slice(2);
const files =
  given.length > 0
    ? given
    : execFileSync('git', ['ls-files', '*.md'], { encoding: 'utf8' }).trim().split('\n');

// Inside the repository, so that imports resolve as they do for its own code.
const folder = mkdtempSync('snippets-');
const origins: { file: string; line: number }[] = [];
try {
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    for (const { 1: language, 2: code, index } of text.matchAll(/^ *```(tsx?)\n([^]*?)^ *```$/gm)) {
      writeFileSync(join(folder, `${origins.length}.${language}`), `${code}\nexport {};\n`);
      origins.push({ file, line: text.slice(0, index).split('\n').length });
    }
  }
  const compilerOptions = { noUnusedLocals: false, jsx: 'react-jsx' };
  const config = { extends: '../tsconfig.json', compilerOptions, include: ['*'] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));

  const { stdout, status } = spawnSync('npx', ['tsc', '-p', folder, '--pretty', 'false'], {
    encoding: 'utf8',
  });
  const report = stdout.replace(/^snippets-\w+\/(\d+)\.tsx?\((\d+),\d+\)/gm, (_, snippet, line) => {
    const origin = origins[Number(snippet)]!;
    return `${origin.file}:${origin.line + Number(line)}`;
  });
  console.log(status === 0 ? `${origins.length} snippets compile.` : report);
  process.exitCode = status ?? 1;
} finally {
  rmSync(folder, { recursive: true });
}

import { execFile } from 'node:child_process';

export const REPORTS = [
  'east: 3 orders, 111.00 EUR. Kettle sold best.',
  'north: 3 orders, 105.00 EUR. Kettle sold best.',
  'south: 3 orders, 108.00 EUR. Kettle sold best.',
  'west: 3 orders, 114.00 EUR. Kettle sold best.',
];

/** Runs the example as `npm start` does, with no environment but the one given. */
export function start(env: Record<string, string>) {
  const options = { cwd: new URL('..', import.meta.url), env };
  return new Promise<{
    code: unknown;
    stdout: string;
    stderr: string;
    reports: string[];
    writers: Set<string>;
  }>((resolve) => {
    execFile(process.execPath, ['--import', 'tsx', 'src/main.ts'], options, (error, stdout, stderr) => {
      const lines = [...stdout.matchAll(/^(.+) \[process (\d+)]$/gm)];
      const [reports, writers] = [lines.map((line) => line[1]!), new Set(lines.map((line) => line[2]!))];
      resolve({ code: error?.code ?? 0, stdout, stderr, reports, writers });
    });
  });
}

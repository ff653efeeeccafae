import { fileURLToPath } from 'node:url';
import tsconfig from './tsconfig.json' with { type: 'json' };

/** Maps each public entry to its source, so tests see an edit without a build and cannot import deeper. */
export const sourceAliases = Object.entries(tsconfig.compilerOptions.paths).map(([entry, [source]]) => ({
  find: new RegExp(`^${entry}$`),
  replacement: fileURLToPath(new URL(source!, import.meta.url)),
}));

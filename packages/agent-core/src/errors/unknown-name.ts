import { closest } from 'fastest-levenshtein';

/** Says that a name is not known, and which known one is nearest. */
export function unknownName(kind: string, name: string, known: readonly string[]): string {
  const shown = name.slice(0, 200);
  const hint = known.length > 0 ? `Did you mean "${closest(shown, known)}"?` : `No ${kind} is registered.`;
  return `Unknown ${kind} "${shown}". ${hint}`;
}

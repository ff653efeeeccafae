import type { SearchOperator } from './filter.js';

/** How one pattern language says "ends here", "anything" and "this very character". */
export interface PatternSyntax {
  readonly start: string;
  readonly end: string;
  readonly anything: string;
  readonly ignoresCase?: boolean;
  escape(character: string): string;
}

export const REGEX_SYNTAX: PatternSyntax = {
  start: '^',
  end: '$',
  anything: '',
  escape: (character) => character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&'),
};

/**
 * Spells a search out with both cases of each letter, as in `[éÉ][tT]`.
 * The databases' own case folding differs by product and locale; this is the same everywhere.
 */
export function searchPattern(op: SearchOperator, text: string, syntax: PatternSyntax): string {
  const body = Array.from(text, (character) => {
    const cases = [...new Set([character, character.toLowerCase(), character.toUpperCase()])].filter(
      (variant) => [...variant].length === 1,
    );
    return cases.length > 1 && !syntax.ignoresCase ? `[${cases.join('')}]` : syntax.escape(character);
  });
  const before = op === 'startsWith' ? syntax.start : syntax.anything;
  const after = op === 'endsWith' ? syntax.end : syntax.anything;
  return before + body.join('') + after;
}

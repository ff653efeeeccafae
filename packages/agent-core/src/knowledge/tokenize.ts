/** Scripts that put no space between words, and Korean, which joins particles to them. */
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD_CHARACTER = String.raw`[\p{L}\p{M}\p{N}]`;
const RUNS = new RegExp(
  `((?:(?=[${UNSPACED}])${WORD_CHARACTER})+)|(?:(?![${UNSPACED}])${WORD_CHARACTER})+`,
  'gu',
);

/**
 * Splits text into terms, ignoring case, width and Latin accents. Unspaced text becomes overlapping pairs
 * of characters, which needs no dictionary and so also finds names and new words.
 */
export function tokenize(text: string, side: 'document' | 'query'): string[] {
  return [...fold(text).matchAll(RUNS)].flatMap(([word, unspaced]) => {
    if (!unspaced) return word;
    const characters = [...unspaced];
    const pairs = characters.slice(1).map((character, index) => characters[index] + character);
    // Single characters are indexed for one-character queries; in a longer query they would match nearly anything.
    return side === 'query' && pairs.length > 0 ? pairs : [...characters, ...pairs];
  });
}

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/(?<=\p{sc=Latin})\p{M}+|\u00AD/gu, '')
    .normalize();
}

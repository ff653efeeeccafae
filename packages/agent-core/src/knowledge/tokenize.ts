/** Scripts that put no space between words, and Korean, which joins particles to them. */
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD_CHARACTER = String.raw`[\p{L}\p{M}\p{N}]`;
const RUNS = new RegExp(
  `((?:(?=[${UNSPACED}])${WORD_CHARACTER})+)|(?:(?![${UNSPACED}])${WORD_CHARACTER})+`,
  'gu',
);

/** Drops the differences of case, width and Latin accents. The functions below take folded text. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/(?<=\p{sc=Latin})\p{M}+|\u00AD/gu, '')
    .normalize();
}

/**
 * Words, and each character of unspaced text. A character is spelled as its number, since the index is a
 * tree that slows down when thousands of different characters begin a term.
 */
export function toTerms(text: string): string[] {
  return [...text.matchAll(RUNS)].flatMap(([word, unspaced]) =>
    unspaced ? Array.from(unspaced, (character) => `#${character.codePointAt(0)!.toString(32)}`) : word,
  );
}

/** Unspaced text gives overlapping pairs of characters, which needs no dictionary and so also finds names. */
export function splitQuery(query: string): { words: string[]; pairs: string[] } {
  const words = new Set<string>();
  const pairs = new Set<string>();
  for (const [word, unspaced = ''] of query.matchAll(RUNS)) {
    const characters = [...unspaced];
    if (characters.length < 2) words.add(word);
    for (const [index, next] of characters.slice(1).entries()) pairs.add(characters[index] + next);
  }
  return { words: [...words], pairs: [...pairs] };
}

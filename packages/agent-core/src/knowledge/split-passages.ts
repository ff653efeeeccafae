const MAX_LENGTH = 1200;

/** Where a passage may end, best first: a paragraph, a line, a sentence, a word. */
const UP_TO_BREAK = [/^.*\n[^\S\n]*\n/s, /^.*\n/s, /^.*(?:[.!?]\s|[。！？；])/s, /^.*[\s，、]/s];

/** Cuts a document into passages short enough that a few of them fit any prompt. */
export function splitPassages(text: string): string[] {
  const passages: string[] = [];
  for (let start = 0; start < text.length;) {
    const end = text.length - start <= MAX_LENGTH ? text.length : findEnd(text, start);
    passages.push(text.slice(start, end).trim());
    start = end;
  }
  return passages.filter((passage) => passage !== '');
}

function findEnd(text: string, start: number): number {
  const earliest = start + MAX_LENGTH / 3;
  const latest = start + MAX_LENGTH;
  const window = text.slice(earliest, latest);
  for (const pattern of UP_TO_BREAK) {
    const match = pattern.exec(window);
    if (match) return earliest + match[0].length;
  }
  const splitsCharacter = (text.codePointAt(latest - 1) ?? 0) > 0xffff;
  return splitsCharacter ? latest - 1 : latest;
}

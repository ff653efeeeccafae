/** Fewer letters than this in a row may match by chance. */
const ECHO_LENGTH = 16;

/** Only letters and digits are compared, so that quoting and escaping hide no echo. */
const LETTER = /(?<!\\)[\p{L}\p{N}]/gu;
const NOT_LETTER = /\\[\p{L}\p{N}]|[^\p{L}\p{N}]/gu;

/** Takes out of a short message what it repeats of a text, as a provider's validation error repeats the prompt. */
export function redactEchoes(message: string, text: string): string {
  if (text === '') return message;
  const letters = [...message.matchAll(LETTER)];
  const stretches = letters.slice(ECHO_LENGTH - 1).map((last, at) => ({
    start: letters[at]!.index,
    end: last.index + last[0].length,
    letters: letters.slice(at, at + ECHO_LENGTH).join(''),
  }));
  const source = text.replace(NOT_LETTER, '');
  const suspects = new Set(stretches.map((stretch) => stretch.letters.slice(0, ECHO_LENGTH)));
  const echoed = new Set<string>();
  for (let at = 0; suspects.size > 0 && at < source.length; at++) {
    const piece = source.slice(at, at + ECHO_LENGTH);
    if (suspects.delete(piece)) echoed.add(piece);
  }

  let redacted = '';
  let done = 0;
  for (const { start, end, letters } of stretches) {
    if (!echoed.has(letters.slice(0, ECHO_LENGTH))) continue;
    if (start >= done) redacted += `${message.slice(done, start)}[redacted]`;
    done = end;
  }
  return redacted + message.slice(done);
}

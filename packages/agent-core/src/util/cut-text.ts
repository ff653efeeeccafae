/** The start of a text, with a mark that says how much is missing. */
export function cutText(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');
  return `${start}… [cut: ${text.length - start.length} more characters]`;
}

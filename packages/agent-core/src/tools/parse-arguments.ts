export type ParsedArguments = { readonly args: Record<string, unknown> } | { readonly problem: string };

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Parses JSON with no repair, refusing what would not reach a tool as it was written. */
export function parseJson(text: string, maxDepth: number): { value: unknown } | { problem: string } {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { problem: 'not valid JSON' };
  }
  const problem = findProblem(value, maxDepth, maxDepth);
  return problem ? { problem } : { value };
}

export function parseArguments(text: string, maxDepth: number): ParsedArguments {
  const parsed = parseJson(text, maxDepth);
  if ('problem' in parsed) return parsed;
  return isPlainObject(parsed.value) ? { args: parsed.value } : { problem: 'not a JSON object' };
}

function findProblem(value: unknown, depthLeft: number, maxDepth: number): string | undefined {
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    return 'a number is too large to keep every digit; send it as a string';
  }
  if (typeof value !== 'object' || value === null) return undefined;
  if (depthLeft === 0) return `nested deeper than ${maxDepth} levels (limits.nestingDepth)`;
  for (const item of Object.values(value)) {
    const problem = findProblem(item, depthLeft - 1, maxDepth);
    if (problem) return problem;
  }
  return undefined;
}

import { createHash } from 'node:crypto';

export interface Random {
  /** From 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<T>(choices: readonly T[]): T;
}

export function seededRandom(seed: string): Random {
  let count = 0;
  const below = (bound: number) =>
    createHash('sha256').update(`${seed}/${count++}`).digest().readUInt32BE() % bound;
  return { below, pick: (choices) => choices[below(choices.length)]! };
}

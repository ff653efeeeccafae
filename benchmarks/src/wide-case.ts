import { measure, median, repeat } from './measure.ts';
import { answerWith } from './processes.ts';
import type { Environment } from './workload.ts';

export function wideCase(
  run: (environment: Omit<Environment, 'runTool'>) => Promise<Record<string, number>>,
): void {
  answerWith(run);
}

/** CPU milliseconds for one piece of work: the median of five rounds, after three to warm up. `prepare` is not counted. */
export async function cpuPer<Input = undefined>(
  perRound: number,
  work: (input: Input) => Promise<unknown>,
  prepare?: () => Promise<Input>,
): Promise<number> {
  const rounds: number[] = [];
  await repeat(8, async () => {
    const inputs: Input[] = [];
    await repeat(perRound, async () => inputs.push((await prepare?.()) as Input));
    rounds.push((await measure(() => repeat(perRound, (index) => work(inputs[index]!)))).cpuMs / perRound);
  });
  return median(rounds.slice(3));
}

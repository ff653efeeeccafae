import type { Field } from '../catalogue/catalogue.js';
import { toStored } from '../values/instant.js';
import { transitionsOf, type Transition } from '../values/time-zone.js';
import type { TimeFrame } from './dialect.js';

/**
 * SQL for the seconds to add to a stored time to get the wall-clock time in the frame's zone.
 * SQLite knows no zones and MySQL's tables are seldom loaded, so the offsets are spelt out.
 */
export function shiftToZone(
  value: string,
  field: Pick<Field, 'storedAs' | 'zone'>,
  frame: TimeFrame,
): string {
  const shifts = differences(transitionsOf(frame.zone), transitionsOf(field.zone)).filter(
    ({ at }, index, all) => at <= frame.to && (all[index + 1]?.at ?? Infinity) > frame.from,
  );
  const literal = ({ at }: Transition): string => {
    const stored = toStored(BigInt(at) * 1000n, field);
    return typeof stored === 'string' ? `'${stored}'` : String(stored);
  };

  function search(from: number, to: number, pivots: readonly number[]): string {
    if (to - from <= 1) return String(shifts[from]?.offset ?? 0);
    const split = pivots.find((pivot) => pivot > from && pivot < to) ?? (from + to) >> 1;
    const [before, after] = [search(from, split, pivots), search(split, to, pivots)];
    return `case when ${value} < ${literal(shifts[split]!)} then ${before} else ${after} end`;
  }

  // A binary search that first cuts out the last few years, where most rows are.
  const next = shifts.findIndex(({ at }) => at > Date.now());
  return search(0, shifts.length, [next, next - 8]);
}

/** How far one zone is ahead of another, at each change of that distance. */
function differences(zone: readonly Transition[], base: readonly Transition[]): Transition[] {
  const changes = [
    ...zone.map((change, index) => ({ at: change.at, by: change.offset - (zone[index - 1]?.offset ?? 0) })),
    ...base.map((change, index) => ({ at: change.at, by: (base[index - 1]?.offset ?? 0) - change.offset })),
  ].sort((a, b) => (a.at === b.at ? 0 : a.at - b.at));
  const offsets = new Map<number, number>();
  let total = 0;
  for (const { at, by } of changes) offsets.set(at, (total += by));
  return Array.from(offsets, ([at, offset]) => ({ at, offset })).filter(
    ({ offset }, index, all) => offset !== all[index - 1]?.offset,
  );
}

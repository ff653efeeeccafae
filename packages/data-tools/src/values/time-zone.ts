import { Temporal } from 'temporal-polyfill';

/** From `at` (in milliseconds) on, a zone is `offset` seconds east of UTC. */
export interface Transition {
  readonly at: number;
  readonly offset: number;
}

const transitionsByZone = new Map<string, readonly Transition[]>();

/** A zone's offsets from 1900 to 2100, oldest first; the first also stands for all earlier time. Costly, so kept. */
export function transitionsOf(zone: string): readonly Transition[] {
  const known = transitionsByZone.get(zone.toLowerCase());
  if (known) return known;
  const transitions: Transition[] = [];
  let time: Temporal.ZonedDateTime | null =
    Temporal.Instant.from('1900-01-01T00:00Z').toZonedDateTimeISO(zone);
  for (; time && time.year <= 2100; time = time.getTimeZoneTransition('next')) {
    transitions.push({
      at: transitions.length === 0 ? -Infinity : time.epochMilliseconds,
      offset: time.offsetNanoseconds / 1e9,
    });
  }
  transitionsByZone.set(zone.toLowerCase(), transitions);
  return transitions;
}

/** Seconds east of UTC. Throws for an unknown zone. */
export function offsetAt(epochMs: number, zone: string): number {
  return transitionsOf(zone).findLast(({ at }) => at <= epochMs)!.offset;
}

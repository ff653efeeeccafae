import { Temporal } from 'temporal-polyfill';
import type { Field } from '../catalogue/catalogue.js';
import { parseDecimal, rescale } from './decimal.js';
import { offsetAt } from './time-zone.js';

/** Microseconds since 1970: the finest that any of the databases stores. */
export type Instant = bigint;

const DATE_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(?:\.(\d{1,9}))?(Z|[+-]\d\d:\d\d)?$/;

/** Reads a date with a time of day. With no offset of its own, it is wall-clock time in `zone`. */
export function parseInstant(text: string, zone: string): Instant | undefined {
  const [, day, time, fraction = '', offset = zone === 'UTC' ? 'Z' : undefined] = DATE_TIME.exec(text) ?? [];
  let epochMs = Date.parse(`${day}T${time}${offset ?? 'Z'}`);
  if (Number.isNaN(epochMs)) return undefined;
  if (!offset)
    epochMs = Temporal.PlainDateTime.from(`${day}T${time}`).toZonedDateTime(zone).epochMilliseconds;
  return BigInt(epochMs) * 1000n + BigInt(fraction.padEnd(6, '0').slice(0, 6));
}

/** ISO 8601 as the clocks of `zone` show it, such as `2025-03-30T03:30:00+02:00`. */
export function formatInstant(instant: Instant, zone: string): string {
  const offset = offsetAt(toMilliseconds(instant), zone);
  // ISO 8601 has no form for the offsets of local mean time, which have seconds.
  const minutes = offset % 60 === 0 ? offset / 60 : 0;
  const hoursAndMinutes = [Math.trunc(minutes / 60), minutes % 60]
    .map((part) => String(Math.abs(part)).padStart(2, '0'))
    .join(':');
  return (
    wallClock(instant, minutes * 60) + (minutes === 0 ? 'Z' : `${minutes < 0 ? '-' : '+'}${hoursAndMinutes}`)
  );
}

/** The lowest value that the field can hold and that is not before `instant`. */
export function toStored(
  instant: Instant,
  { storedAs, zone }: Pick<Field, 'storedAs' | 'zone'>,
): string | bigint {
  const roundedUp = (unit: bigint): bigint => -floor(-instant, unit);
  switch (storedAs) {
    case 'unixSeconds':
      return roundedUp(1_000_000n);
    case 'unixMilliseconds':
      return roundedUp(1000n);
    case 'iso':
      return new Date(Number(roundedUp(1000n))).toISOString();
    case 'sql':
      return wallClock(roundedUp(1_000_000n) * 1_000_000n, 0).replace('T', ' ');
    case undefined:
      return wallClock(instant, offsetAt(toMilliseconds(instant), zone)).replace('T', ' ');
  }
}

export function fromStored(text: string, { storedAs, zone }: Field): Instant | undefined {
  if (!storedAs?.startsWith('unix')) return parseInstant(text, zone);
  const count = parseDecimal(text);
  return count && rescale(count, storedAs === 'unixSeconds' ? 6 : 3).units;
}

export function toMilliseconds(instant: Instant): number {
  return Number(floor(instant, 1000n));
}

function wallClock(instant: Instant, offset: number): string {
  const seconds = floor(instant, 1_000_000n);
  const fraction = `.${String(instant - seconds * 1_000_000n).padStart(6, '0')}`.replace(/\.0+$|000$/, '');
  return new Date((Number(seconds) + offset) * 1000).toISOString().slice(0, -5) + fraction;
}

function floor(value: bigint, unit: bigint): bigint {
  return value / unit - (value % unit < 0n ? 1n : 0n);
}

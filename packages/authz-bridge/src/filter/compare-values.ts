import type { FilterValue } from './filter.js';

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;
const INSTANT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/**
 * Each order (below, at or above zero) in which a database might put a record's value and a filter's.
 * The column's type is not known here, so two strings may be text, numbers or dates. Empty when they cannot be compared.
 */
export function possibleOrders(actual: unknown, expected: FilterValue): number[] {
  const bothText = typeof actual === 'string' && typeof expected === 'string';
  return [
    ...(bothText ? compareTexts(actual, expected) : []),
    compareNumbers(actual, expected),
    toMilliseconds(actual) - toMilliseconds(expected),
  ].filter((order) => !Number.isNaN(order));
}

/** As text, and as a column that respells them would: "07" is stored as 7, and a UUID loses its case. */
function compareTexts(left: string, right: string): number[] {
  const isPlain = NUMBER.test(left) && NUMBER.test(right);
  const loosely = (text: string): number => (text.trim() === '' ? Number.NaN : Number(text));
  const uuid = (text: string) => /^[\da-f]{32}$/.exec(text.replace(/[-{}]/g, '').toLowerCase())?.[0];
  return [
    Buffer.compare(Buffer.from(left), Buffer.from(right)),
    isPlain ? Number.NaN : loosely(left) - loosely(right),
    uuid(left) !== undefined && uuid(left) === uuid(right) ? 0 : Number.NaN,
  ];
}

function compareNumbers(left: unknown, right: unknown): number {
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  const [a, b] = [toDigits(left), toDigits(right)];
  if (!a || !b) return Number.NaN;
  const scale = Math.max(a.fraction.length, b.fraction.length);
  return Number(
    BigInt(a.whole + a.fraction.padEnd(scale, '0')) - BigInt(b.whole + b.fraction.padEnd(scale, '0')),
  );
}

function toDigits(value: unknown): { whole: string; fraction: string } | undefined {
  if (typeof value === 'object') return undefined;
  const text = String(typeof value === 'boolean' ? Number(value) : value);
  if (!NUMBER.test(text)) return undefined;
  const [whole, fraction = ''] = text.split('.');
  return { whole: whole!, fraction };
}

/** Text with no offset is UTC, whatever the zone of this process. */
function toMilliseconds(value: unknown): number {
  if (value instanceof Date) return value.getTime();
  const [, day, time = '00:00', offset = 'Z'] = (typeof value === 'string' && INSTANT.exec(value)) || [];
  return day ? Date.parse(`${day}T${time}${offset}`) : Number.NaN;
}

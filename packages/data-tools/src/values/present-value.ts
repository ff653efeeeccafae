import type { Field } from '../catalogue/catalogue.js';
import { parseBoolean } from './boolean.js';
import { formatDecimal, parseDecimal, rescale, type Decimal } from './decimal.js';
import { formatInstant, fromStored } from './instant.js';

export type Value = string | number | boolean | null;

/**
 * Turns the text that the database gave into what the model reads. Reading text keeps every digit, however the driver is set up.
 * What does not fit the field's type, such as NaN or a zero date, stays as it is.
 */
export function presentValue(text: string | null, field: Field, timezone: string): Value {
  if (text === null) return null;
  switch (field.type) {
    case 'text':
    case 'uuid':
    case 'date':
      return text;
    case 'boolean':
      return parseBoolean(text) ?? text;
    case 'float':
      return text !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
    case 'datetime': {
      const instant = fromStored(text, field);
      return instant === undefined ? text : formatInstant(instant, timezone);
    }
    case 'integer':
    case 'decimal': {
      if (field.type === 'integer' && /^-?\d{1,15}$/.test(text)) return Number(text);
      const exact = parseDecimal(text);
      return exact ? presentExact(exact, field) : text;
    }
  }
}

/** A decimal is always a string. An integer is a number, unless JSON would lose digits of it. */
export function presentExact(exact: Decimal, { type, scale }: Field): string | number {
  if (type === 'decimal') return formatDecimal(rescale(exact, scale ?? exact.scale), scale);
  const digits = formatDecimal(exact);
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : digits;
}

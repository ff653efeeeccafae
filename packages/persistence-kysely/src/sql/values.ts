import { createHash } from 'node:crypto';

export type Value = string | number | null;

/** As the driver gave it: by the host's settings, a number may be a string or a bigint, and a name a Buffer. */
export type Row = Readonly<Record<string, unknown>>;

const MAX_NAME_LENGTH = 191;

/** PostgreSQL refuses NUL, and UTF-8 cannot hold half a surrogate pair. Each becomes U+FFFD and four hex digits. */
export function escapeText(text: string): string {
  // oxlint-disable-next-line no-control-regex
  return text.replace(/[\0\uFFFD\p{Surrogate}]/gu, (unit) => {
    return `\uFFFD${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

export function readText(value: unknown): string {
  return String(value).replace(/\uFFFD([\da-f]{4})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
}

export function readOptionalText(value: unknown): string | null {
  return value === null ? null : readText(value);
}

export function readOptionalNumber(value: unknown): number | null {
  return value === null ? null : Number(value);
}

export function digest(text: string): string {
  return createHash('sha256').update(text, 'utf16le').digest('base64url');
}

/** Fits text of any length into an index. Short text stays readable. */
export function toKey(text: string): string {
  return text.length <= 100 && !text.startsWith('#') ? text : `#${digest(text)}`;
}

/** Refuses what MySQL might cut short, and so confuse with another name. */
export function checkName<T extends string | null>(label: string, name: T): T {
  if (name !== null && (name.length > MAX_NAME_LENGTH || Buffer.byteLength(escapeText(name)) > 764)) {
    throw new RangeError(`The ${label} is longer than ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}

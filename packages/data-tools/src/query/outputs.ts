import type { Field } from '../catalogue/catalogue.js';
import type { DateUnit, TimeFrame } from '../dialects/dialect.js';
import { QueryError } from '../query-error.js';
import { add, divide, formatDecimal, parseDecimal, rescale, type Decimal } from '../values/decimal.js';
import { toMilliseconds } from '../values/instant.js';
import { presentExact, presentValue, type Value } from '../values/present-value.js';
import type { Cells, Scan } from './scan.js';
import { isTemporal } from './type-filter.js';

export interface GroupRequest {
  readonly field: string;
  readonly by?: DateUnit;
}

export interface AggregateRequest {
  readonly fn: 'count' | 'sum' | 'avg' | 'min' | 'max';
  readonly field?: string;
  readonly as?: string;
}

/** One key of an aggregated row. `inner` runs over the table; the rest see its results under the names `refs`. */
export interface Output {
  readonly name: string;
  readonly inner: readonly string[];
  texts(refs: readonly string[]): string[];
  order(refs: readonly string[]): string;
  read(cells: Cells): Value;
}

/** How many more places an average has than its field. */
const AVERAGE_PLACES = 6;

export function groupOutput(scan: Scan, { field: name, by }: GroupRequest): Output {
  const { dialect } = scan;
  const field = scan.use(name);
  if (!by) return valueOutput(scan, name, dialect.exact(field), field);
  if (!isTemporal(field))
    throw new QueryError(`Only a date can be grouped by ${by}, and "${name}" is ${field.type}.`);
  const day = valueOutput(scan, name, dialect.startOf(by, field, frameOf(scan, field)), {
    ...field,
    type: 'date',
  });
  return by === 'month' ? { ...day, read: ([cell]) => cell?.replace(/-01$/, '') ?? null } : day;
}

export function aggregateOutput(scan: Scan, { fn, field: fieldName, as }: AggregateRequest): Output {
  const name = as ?? (fieldName === undefined ? fn : `${fn}_${fieldName}`);
  const field = fieldName === undefined ? undefined : scan.use(fieldName);
  const count = `count(${field?.column ?? '*'})`;
  if (fn === 'count') {
    return {
      name,
      inner: [count],
      texts: (refs) => [...refs],
      order: ([ref]) => ref!,
      read: ([cell]) => Number(cell),
    };
  }
  if (!field) throw new QueryError(`${fn} needs a field.`);
  const isNumber = ['integer', 'decimal', 'float'].includes(field.type);
  if (isNumber && (fn === 'sum' || fn === 'avg'))
    return sumOutput(scan, name, field, fn === 'avg' ? count : undefined);
  if ((fn === 'min' || fn === 'max') && (isNumber || isTemporal(field) || field.type === 'text')) {
    // Only text needs its exact form here, and the plain value lets an index answer.
    const value = field.type === 'text' ? scan.dialect.exact(field) : scan.dialect.value(field);
    return valueOutput(scan, name, `${fn}(${value})`, field);
  }
  throw new QueryError(`${fn} does not apply to the ${field.type} field "${field.name}".`);
}

function valueOutput({ dialect, catalogue }: Scan, name: string, inner: string, field: Field): Output {
  return {
    name,
    inner: [inner],
    texts: ([ref]) => [dialect.text(field, ref)],
    order: ([ref]) => ref!,
    read: ([cell]) => presentValue(cell!, field, catalogue.timezone),
  };
}

/** With `count`, an average. The database sums and counts; each would round the division in its own way. */
function sumOutput({ dialect }: Scan, name: string, field: Field, count: string | undefined): Output {
  const parts = dialect.sum(field);
  return {
    name,
    inner: [...parts.map((part) => part.sql), ...(count ? [count] : [])],
    texts: (refs) => refs.map((ref) => dialect.text(field, ref)),
    order(refs) {
      const terms = parts.map(({ scale }, index) => `coalesce(${refs[index]}, 0) * 1e${-scale}`);
      const present = `coalesce(${refs.slice(0, parts.length).join(', ')}) is not null`;
      const total = parts.length === 1 ? refs[0]! : `(case when ${present} then ${terms.join(' + ')} end)`;
      return count ? `(${total} * 1.000000000000 / nullif(${refs.at(-1)}, 0))` : total;
    },
    read(cells) {
      const addends = cells.slice(0, parts.length);
      if (addends.every((cell) => cell === null)) return null;
      const divisor = count ? cells.at(-1)! : '1';
      const exact = addends.map((cell) => parseDecimal(cell ?? '0'));
      if (exact.includes(undefined)) return addends[0]!;
      if (field.type === 'float') return Number(addends[0]) / Number(divisor);
      const scaled = (exact as Decimal[]).map(({ units, scale }, index) => ({
        units,
        scale: scale + parts[index]!.scale,
      }));
      const total = scaled.reduce(add, { units: 0n, scale: 0 });
      if (!count) return presentExact(total, field);
      const places = field.scale ?? parseDecimal(formatDecimal(total))!.scale;
      return formatDecimal(
        divide(rescale(total, places), BigInt(divisor), places + AVERAGE_PLACES),
        field.scale,
      );
    },
  };
}

/** The bounds that every row must meet, so that only the changes of offset between them go into the SQL. */
function frameOf(scan: Scan, field: Field): TimeFrame {
  const rows = scan.rows();
  const bounds = (op: string): number[] =>
    ('and' in rows ? rows.and : [rows]).flatMap((part) =>
      'field' in part && part.field === field.name && part.op === op && typeof part.value === 'bigint'
        ? toMilliseconds(part.value)
        : [],
    );
  return { zone: scan.catalogue.timezone, from: Math.max(...bounds('gte')), to: Math.min(...bounds('lt')) };
}

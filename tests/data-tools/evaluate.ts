// What the tools must answer, worked out row by row in memory. It shares no code with them.
import type { Allowance, Condition, Filter, FilterValue } from '@deputykit/authz-bridge';
import { decimalText, type FieldName, type Person } from './people.js';

type Cell = Person[FieldName];
type Sort = { field: string; direction?: 'asc' | 'desc' };

export interface World {
  readonly people: readonly Person[];
  readonly allowances: readonly Allowance[];
  readonly zone: string;
}

export interface Question {
  readonly filter?: Filter;
  readonly fields?: FieldName[];
  readonly sort?: Sort[];
  readonly relations?: { name: 'manager' | 'reports'; fields: FieldName[]; limit: number }[];
  readonly groupBy?: { field: FieldName; by?: 'day' | 'week' | 'month' }[];
  readonly aggregates?: { fn: string; field?: FieldName; as: string }[];
  readonly limit?: number;
  readonly offset?: number;
}

const clocks = new Map<string, Intl.DateTimeFormat>();

function localDay(time: number, timeZone: string): string {
  if (!clocks.has(timeZone)) clocks.set(timeZone, new Intl.DateTimeFormat('sv-SE', { timeZone }));
  return clocks.get(timeZone)!.format(time);
}

function order(left: Cell, right: Cell): number {
  if (typeof left === 'string') return Buffer.compare(Buffer.from(left), Buffer.from(right as string));
  return left! < right! ? -1 : Number(left! > right!);
}

function compare(field: string, cell: Cell, value: FilterValue, zone: string): number {
  const text = String(value);
  if (field === 'salary' || field === 'big') return order(cell, BigInt(text.replace('.', '')));
  if (field === 'seen' && text.endsWith('Z')) return order(cell, Date.parse(text));
  if (field === 'seen') return order(localDay(cell as number, zone).slice(0, text.length), text);
  return order(field === 'born' ? (cell as string).slice(0, text.length) : cell, value);
}

function holds({ field, op, value }: Condition, person: Person, zone: string): boolean {
  const cell = person[field as FieldName];
  if (cell === null) return ['isNull', 'ne', 'notIn'].includes(op);
  const against = (one: unknown): number => compare(field, cell, one as FilterValue, zone);
  const [text, sought] = [String(cell).toLowerCase(), String(value).toLowerCase()];
  return {
    isNull: () => false,
    notNull: () => true,
    eq: () => against(value) === 0,
    ne: () => against(value) !== 0,
    gt: () => against(value) > 0,
    gte: () => against(value) >= 0,
    lt: () => against(value) < 0,
    lte: () => against(value) <= 0,
    in: () => (value as FilterValue[]).some((one) => against(one) === 0),
    notIn: () => (value as FilterValue[]).every((one) => against(one) !== 0),
    contains: () => text.includes(sought),
    startsWith: () => text.startsWith(sought),
    endsWith: () => text.endsWith(sought),
  }[op]();
}

export function matches(filter: Filter | undefined, person: Person, zone = 'UTC'): boolean {
  if (!filter) return true;
  if ('field' in filter) return holds(filter, person, zone);
  if ('not' in filter) return !matches(filter.not, person, zone);
  const test = (part: Filter): boolean => matches(part, person, zone);
  return 'and' in filter ? filter.and.every(test) : filter.or.some(test);
}

export function fieldsOf(filter: Filter | undefined): string[] {
  if (!filter) return [];
  if ('field' in filter) return [filter.field];
  return 'not' in filter
    ? fieldsOf(filter.not)
    : ('and' in filter ? filter.and : filter.or).flatMap(fieldsOf);
}

/** With no fields: whether the row is permitted at all. */
export function permits(
  allowances: readonly Allowance[],
  person: Person,
  fields: readonly string[],
): boolean {
  const applying = allowances.filter(({ rows }) => matches(rows, person));
  return (
    applying.length > 0 &&
    fields.every((field) => applying.some((one) => one.fields?.includes(field) ?? true))
  );
}

export function reached(
  { people, allowances, zone }: World,
  { filter }: Question,
  used: string[] = [],
): Person[] {
  const needed = [...used, ...fieldsOf(filter)];
  return people.filter((person) => permits(allowances, person, needed) && matches(filter, person, zone));
}

/** Times are compared as UTC text; the offset that the tools show is tested on its own. */
function shown(field: string, cell: Cell): unknown {
  if (cell === null) return null;
  if (field === 'salary') return decimalText(cell as bigint, 2);
  if (field === 'seen') return new Date(cell as number).toISOString();
  if (typeof cell !== 'bigint') return cell;
  return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
}

function sorted<Row>(rows: readonly Row[], sort: readonly Sort[]): Row[] {
  return rows.toSorted((left, right) => {
    for (const { field, direction } of sort) {
      const [a, b] = [left, right].map((row) => (row as Record<string, Cell>)[field]!) as [Cell, Cell];
      const result =
        a === null || b === null
          ? Number(a === null) - Number(b === null)
          : order(a, b) * (direction === 'desc' ? -1 : 1);
      if (result !== 0) return result;
    }
    return 0;
  });
}

function page<Row>(rows: Row[], { limit = 50, offset = 0 }: Question): { rows: Row[]; truncated: boolean } {
  return { rows: rows.slice(offset, offset + limit), truncated: rows.length > offset + limit };
}

export function expectedRows(world: World, question: Question): { rows: object[]; truncated: boolean } {
  const { sort = [], fields = [], relations = [] } = question;
  const show = (person: Person, names: FieldName[]): Record<string, unknown> =>
    Object.fromEntries(
      names
        .filter((name) => permits(world.allowances, person, [name]))
        .map((name) => [name, shown(name, person[name])]),
    );
  const found = sorted(
    reached(
      world,
      question,
      sort.map(({ field }) => field),
    ),
    sort,
  );
  const rows = found.map((person) => {
    const row = show(person, fields);
    for (const relation of relations) {
      const [from, to] = relation.name === 'manager' ? (['boss', 'id'] as const) : (['id', 'boss'] as const);
      if (!permits(world.allowances, person, [from])) continue;
      const related = sorted(reached(world, {}, [to, 'id']), [{ field: 'id' }])
        .filter((other) => person[from] !== null && other[to] === person[from])
        .map((other) => show(other, relation.fields));
      row[relation.name] = relation.name === 'manager' ? (related[0] ?? null) : page(related, relation);
    }
    return row;
  });
  return page(rows, question);
}

function bucket(cell: Cell, by: string | undefined, zone: string): Cell {
  if (!by || cell === null) return cell;
  const day = typeof cell === 'number' ? localDay(cell, zone) : (cell as string);
  if (by !== 'week') return by === 'day' ? day : day.slice(0, 7);
  const sinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return new Date(Date.parse(day) - sinceMonday * 86_400_000).toISOString().slice(0, 10);
}

function aggregate(fn: string, field: FieldName | undefined, members: Person[]): Cell {
  const cells = members.map((person) => (field ? person[field] : 1)).filter((cell) => cell !== null);
  if (fn === 'count') return cells.length;
  if (cells.length === 0) return null;
  if (fn === 'min' || fn === 'max') return cells.sort(order).at(fn === 'min' ? 0 : -1)!;
  const sum = cells.reduce((total: bigint, cell) => total + BigInt(cell), 0n);
  if (fn === 'sum') return sum;
  const places = field === 'salary' ? 2 : 0;
  const tenths = (sum * 10_000_000n) / BigInt(cells.length);
  const text = decimalText((tenths + (sum < 0n ? -5n : 5n)) / 10n, places + 6);
  return text.replace(/0{1,6}$/, '').replace(/\.$/, '');
}

export function expectedGroups(world: World, question: Question): { rows: object[]; truncated: boolean } {
  const { groupBy = [], aggregates = [], sort = [] } = question;
  const keyOf = (person: Person): [string, Cell][] =>
    groupBy.map(({ field, by }) => [field, bucket(person[field], by, world.zone)]);
  const groups = new Map<string, Person[]>(groupBy.length === 0 ? [['', []]] : []);
  for (const person of reached(
    world,
    question,
    [...groupBy, ...aggregates].flatMap(({ field }) => field ?? []),
  )) {
    const id = keyOf(person)
      .map(([, cell]) => `${typeof cell}:${cell}`)
      .join('|');
    groups.set(id, [...(groups.get(id) ?? []), person]);
  }
  const totals = Array.from(groups.values(), (members): Record<string, Cell> =>
    Object.fromEntries([
      ...keyOf(members[0]!),
      ...aggregates.map(({ fn, field, as }) => [as, aggregate(fn, field, members)]),
    ]),
  );
  const rows = sorted(totals, [...sort, ...groupBy]).map((row) =>
    Object.fromEntries([
      ...groupBy.map(({ field, by }) => [field, by ? row[field] : shown(field, row[field]!)]),
      ...aggregates.map(({ fn, field, as }) => [
        as,
        fn === 'count' || fn === 'avg' ? row[as] : shown(field!, row[as]!),
      ]),
    ]),
  );
  return page(rows, question);
}

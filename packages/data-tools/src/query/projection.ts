import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import { findField, type VisibleField } from '../catalogue/user-catalogue.js';
import type { Direction } from '../dialects/dialect.js';
import { presentValue } from '../values/present-value.js';
import type { Cells, Scan } from './scan.js';

export type Row = Record<string, unknown>;

export interface SortKey {
  readonly field: string;
  readonly direction?: Direction;
}

/** Stands in for a value that the user may not read, which is not the same as NULL. */
const MASKED = 'masked-7f1d3c0a-52be-4e61-9a47-c08e5b2d96f3';

/** The fields that a query shows, masked in SQL on the rows where they are not readable, and the order of its rows. */
export class Projection {
  readonly sorted: readonly { readonly field: VisibleField; readonly direction: Direction }[];
  private readonly fields: VisibleField[];

  /** With no `names`, every field that the user can see. */
  constructor(
    private readonly scan: Scan,
    names: readonly string[] | undefined,
    sort: readonly SortKey[] = [],
  ) {
    this.sorted = sort.map(({ field, direction = 'asc' }) => ({ field: scan.use(field), direction }));
    const shown = names?.length ? new Set(names) : scan.visible.fields.keys();
    this.fields = Array.from(shown, (name) => findField(scan.visible, name));
  }

  /** The shown fields come after `keys`, which are read but not shown. */
  selections(keys: readonly VisibleField[]): AliasedRawBuilder<unknown, string>[] {
    return [...keys, ...this.fields].map((field, index) => this.textOf(field).as(`c${index}`));
  }

  /** Ties fall to the primary key or, where that would give away its order, to what the rows show. */
  order(): RawBuilder<unknown> {
    const { scan, sorted } = this;
    const key = scan.visible.collection.primaryKey.map((name) => scan.visible.fields.get(name));
    const keyIsReadable = key.length > 0 && key.every((field) => field && scan.covers(field));
    const direction = sorted.at(-1)?.direction ?? 'asc';
    const ties = (keyIsReadable ? (key as VisibleField[]) : this.fields)
      .filter((field) => !sorted.some((entry) => entry.field === field))
      .map((field) => ({ field, direction }));
    return sql.join(
      [...sorted, ...ties].map((entry) =>
        scan.covers(entry.field)
          ? sql.raw(scan.orderBy(entry.field, entry.direction))
          : this.textOf(entry.field),
      ),
    );
  }

  /** A masked field is left out of its row. */
  read(cells: Cells): Row {
    const { timezone } = this.scan.catalogue;
    const entries = this.fields.flatMap((field, index) => {
      const cell = cells[index] as string | null;
      return this.isMasked(field, cell) ? [] : [[field.name, presentValue(cell, field, timezone)]];
    });
    return Object.fromEntries(entries);
  }

  isMasked(field: VisibleField, cell: string | null | undefined): boolean {
    return cell === MASKED && !this.scan.covers(field);
  }

  notes(): string[] {
    const partial = this.fields.filter((field) => !this.scan.covers(field)).map((field) => field.name);
    const masked =
      partial.length > 0
        ? [`Left out of the rows on which you may not read them: ${partial.join(', ')}.`]
        : [];
    return [...this.scan.notes(), ...masked];
  }

  private textOf(field: VisibleField): RawBuilder<unknown> {
    const text = sql.raw(this.scan.dialect.text(field));
    if (this.scan.covers(field)) return text;
    return sql`case when ${this.scan.compile(field.rows)} then ${text} else ${sql.lit(MASKED)} end`;
  }
}

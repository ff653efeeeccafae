import type { Filter } from '@deputykit/authz-bridge';
import { sql } from 'kysely';
import { findField, type CollectionName, type UserCatalogue } from '../catalogue/user-catalogue.js';
import { fromStored } from '../values/instant.js';
import { presentValue } from '../values/present-value.js';
import { fetchPage, withNotes, type Page, type PageRequest } from './page.js';
import { Projection, type Row, type SortKey } from './projection.js';
import { planRelations, type RelationRequest } from './relations.js';
import { Scan } from './scan.js';

export interface CountRequest extends CollectionName {
  readonly filter?: object;
}

export interface RowsRequest extends CountRequest, PageRequest {
  readonly fields?: readonly string[];
  readonly sort?: readonly SortKey[];
  readonly relations?: readonly RelationRequest[];
}

export async function countRows(catalogue: UserCatalogue, request: CountRequest): Promise<{ count: number }> {
  const scan = new Scan(catalogue, await catalogue.find(request)).filterBy(request.filter);
  const [cells] = await scan.run(scan.from().select(sql`count(*)`.as('c0')));
  return withNotes({ count: Number(cells![0]) }, scan.notes());
}

/** One query for the page, and one more for each relation. */
export async function findRows(catalogue: UserCatalogue, request: RowsRequest): Promise<Page<Row>> {
  const scan = new Scan(catalogue, await catalogue.find(request)).filterBy(request.filter);
  const projection = new Projection(scan, request.fields, request.sort);
  const relations = await planRelations(
    scan,
    request.relations ?? [],
    request.limit ?? catalogue.limits.defaultRows,
  );
  const keys = relations.map(({ from }) => findField(scan.visible, from));

  const query = scan.from().select(projection.selections(keys)).orderBy(projection.order());
  const page = await fetchPage(request, catalogue.limits, async (count, offset) => {
    const paged = query.limit(count).offset(offset);
    const end = await guessPageEnd(scan, projection, offset + count);
    // Cutting off the tail of the order cannot change a page that still comes back full.
    const quick = end && (await scan.run(paged.where(scan.compile(end))));
    return quick?.length === count ? quick : scan.run(paged);
  });
  const rows = page.rows.map((cells) => projection.read(cells.slice(keys.length)));

  for (const [index, relation] of relations.entries()) {
    const key = keys[index]!;
    // Where the key is masked the relation is left out too, since what it leads to would give the key away.
    const linked = page.rows.flatMap((cells, at) =>
      projection.isMasked(key, cells[index])
        ? []
        : { row: rows[at]!, key: presentValue(cells[index]!, key, 'UTC') },
    );
    const related = await relation.load(linked.map((link) => link.key));
    for (const link of linked) link.row[relation.name] = related(link.key);
  }
  return withNotes({ ...page, rows }, [...projection.notes(), ...relations.flatMap(({ notes }) => notes)]);
}

/** Where a sort cannot use its column's index, reads from that index up to which time the first `count` rows should reach. */
async function guessPageEnd(
  scan: Scan,
  { sorted: [first] }: Projection,
  count: number,
): Promise<Filter | undefined> {
  if (!first || !scan.dialect.sortsRoughly?.(first.field)) return undefined;
  const { field, direction } = first;
  const column = sql.raw(field.column);
  const query = scan
    .from()
    .select(sql.raw(scan.dialect.text(field)).as('c0'))
    .where(column, 'is not', null);
  const [[last] = []] = await scan.run(
    query
      .orderBy(column, direction)
      .limit(1)
      .offset(count - 1),
  );
  const instant = last ? fromStored(last, field) : undefined;
  if (instant === undefined) return undefined;
  return direction === 'desc'
    ? { field: field.name, op: 'gte', value: instant }
    : { field: field.name, op: 'lt', value: instant + 1n };
}

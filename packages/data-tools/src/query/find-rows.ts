import { sql } from 'kysely';
import { findField, type CollectionName, type UserCatalog } from '../catalog/user-catalog.js';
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

export async function countRows(catalog: UserCatalog, request: CountRequest): Promise<{ count: number }> {
  const scan = new Scan(catalog, await catalog.find(request)).filterBy(request.filter);
  const [cells] = await scan.run(scan.from().select(sql`count(*)`.as('c0')));
  return withNotes({ count: Number(cells![0]) }, scan.notes());
}

/** One query for the page, and one more for each relation. */
export async function findRows(catalog: UserCatalog, request: RowsRequest): Promise<Page<Row>> {
  const scan = new Scan(catalog, await catalog.find(request)).filterBy(request.filter);
  const projection = new Projection(scan, request.fields, request.sort);
  const relations = await planRelations(
    scan,
    request.relations ?? [],
    request.limit ?? catalog.limits.defaultRows,
  );
  const keys = relations.map(({ from }) => findField(scan.visible, from));

  const query = scan.from().select(projection.selections(keys)).orderBy(projection.order());
  const page = await fetchPage(request, catalog.limits, (count, offset) =>
    scan.run(query.limit(count).offset(offset)),
  );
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

import { sql } from 'kysely';
import type { UserCatalogue } from '../catalogue/user-catalogue.js';
import { QueryError, unknownName } from '../query-error.js';
import type { CountRequest } from './find-rows.js';
import { aggregateOutput, groupOutput, type AggregateRequest, type GroupRequest } from './outputs.js';
import { fetchPage, withNotes, type Page, type PageRequest } from './page.js';
import type { Row, SortKey } from './projection.js';
import { Scan } from './scan.js';

export interface AggregatesRequest extends CountRequest, PageRequest {
  readonly aggregates: readonly AggregateRequest[];
  readonly groupBy?: readonly GroupRequest[];
  readonly sort?: readonly SortKey[];
}

/** An inner query groups on native values; an outer one sorts and pages its few rows, and turns them into text. */
export async function aggregateRows(
  catalogue: UserCatalogue,
  request: AggregatesRequest,
): Promise<Page<Row>> {
  const scan = new Scan(catalogue, await catalogue.find(request)).filterBy(request.filter);
  const groups = (request.groupBy ?? []).map((group) => groupOutput(scan, group));
  const aggregates = request.aggregates.map((aggregate) => aggregateOutput(scan, aggregate));

  // The model's names never reach the SQL.
  let columns = 0;
  const outputs = [...groups, ...aggregates].map((output) => {
    const first = columns;
    return { ...output, first, refs: output.inner.map(() => `v${columns++}`) };
  });
  const byName = new Map(outputs.map((output) => [output.name, output]));
  const twice = outputs.find((output) => byName.get(output.name) !== output);
  if (twice)
    throw new QueryError(
      `Two columns of the answer are named "${twice.name}". Drop one, or rename an aggregate with "as".`,
    );

  const sort = [...(request.sort ?? []), ...groups.map(({ name }): SortKey => ({ field: name }))];
  const order = sort.map(({ field, direction = 'asc' }) => {
    const output = byName.get(field);
    if (!output) throw unknownName('sort field', field, byName.keys());
    return scan.dialect.nullsLast(output.order(output.refs), direction);
  });

  const selections = outputs.flatMap(({ inner, refs }) =>
    inner.map((value, index) => `${value} as ${refs[index]}`),
  );
  let grouped = scan.from().select(sql.raw(selections.join(', ')) as never);
  if (groups.length > 0) grouped = grouped.groupBy(sql.raw(groups.map((_, index) => index + 1).join(', ')));
  const texts = outputs.flatMap((output) => output.texts(output.refs));
  let query = scan.db
    .selectFrom(grouped.as('grouped'))
    .select(texts.map((text, index) => sql.raw(text).as(`c${index}`)));
  if (order.length > 0) query = query.orderBy(sql.raw(order.join(', ')));

  const page = await fetchPage(request, catalogue.limits, (count, offset) =>
    scan.run(query.limit(count).offset(offset)),
  );
  const rows = page.rows.map((cells) =>
    Object.fromEntries(
      outputs.map(({ name, read, first, refs }) => [name, read(cells.slice(first, first + refs.length))]),
    ),
  );
  return withNotes({ ...page, rows }, scan.notes());
}

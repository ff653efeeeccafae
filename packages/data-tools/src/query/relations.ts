import { sql } from 'kysely';
import type { VisibleRelation } from '../catalogue/user-catalogue.js';
import { QueryError, unknownName } from '../query-error.js';
import { presentValue, type Value } from '../values/present-value.js';
import { Projection, type Row, type SortKey } from './projection.js';
import { Scan } from './scan.js';
import { typeGrantFilter } from './type-filter.js';

export interface RelationRequest {
  readonly name: string;
  readonly fields?: readonly string[];
  readonly sort?: readonly SortKey[];
  /** For each row of the page. */
  readonly limit?: number;
}

/** A row that the user may not read is missing in just the way that one that does not exist is. */
type Related = Row | null | { rows: Row[]; truncated: boolean };

export interface PlannedRelation {
  readonly name: string;
  readonly from: string;
  readonly notes: readonly string[];
  /** Runs one query for all the keys, and returns the look-up. */
  load(keys: readonly Value[]): Promise<(key: Value) => Related>;
}

const DEFAULT_RELATED_ROWS = 5;

/** Checks every name before any query runs. */
export async function planRelations(
  owner: Scan,
  requests: readonly RelationRequest[],
  pageSize: number,
): Promise<PlannedRelation[]> {
  const { catalogue, visible } = owner;
  const names = requests.map(({ name }) => name);
  if (new Set(names).size < names.length) throw new QueryError('Name each relation once.');
  const available = await catalogue.relations(visible, names);
  const missing = names.find((name) => !available.some((relation) => relation.name === name));
  if (missing !== undefined) {
    throw unknownName(
      'relation',
      missing,
      (await catalogue.relations(visible)).map(({ name }) => name),
    );
  }
  return requests.map((request) => {
    const relation = available.find(({ name }) => name === request.name)!;
    const { maxRelatedRows } = catalogue.limits;
    const most = Math.max(Math.floor(maxRelatedRows / pageSize), 1);
    const limit = relation.many ? (request.limit ?? Math.min(DEFAULT_RELATED_ROWS, most)) : 1;
    if (limit > most) {
      throw new QueryError(
        `${pageSize} rows with ${limit} of "${relation.name}" each pass the limit of ${maxRelatedRows} (maxRelatedRows). Lower either limit.`,
      );
    }
    return plan(new Scan(catalogue, relation.target), relation, request, limit);
  });
}

function plan(
  scan: Scan,
  relation: VisibleRelation,
  request: RelationRequest,
  limit: number,
): PlannedRelation {
  const { name, from, to, many, target } = relation;
  const key = scan.use(to);
  const projection = new Projection(scan, request.fields, request.sort);

  async function fetch(keys: readonly Value[]): Promise<Map<string, Row[]>> {
    const found = new Map<string, Row[]>();
    const value = [...new Set(keys)].filter((item) => item !== null);
    if (value.length === 0) return found;
    scan.narrow(typeGrantFilter({ field: to, op: 'in', value }, target.collection));
    const partition = sql.raw(scan.dialect.exact(key));
    const place = sql`row_number() over (partition by ${partition} order by ${projection.order()})`;
    const numbered = scan.from().select([place.as('place'), ...projection.selections([key])]);
    const query = scan.db
      .selectFrom(numbered.as('related'))
      .selectAll()
      .where('place', '<=', limit + 1)
      .orderBy('place');
    for (const [, keyCell, ...cells] of await scan.run(query)) {
      const id = String(presentValue(keyCell!, key, 'UTC'));
      if (!found.has(id)) found.set(id, []);
      found.get(id)!.push(projection.read(cells));
    }
    return found;
  }

  return {
    name,
    from,
    notes: projection.notes().map((note) => `${name}: ${note}`),
    async load(keys) {
      const found = await fetch(keys);
      return (id) => {
        const rows = (id !== null && found.get(String(id))) || [];
        return many ? { rows: rows.slice(0, limit), truncated: rows.length > limit } : (rows[0] ?? null);
      };
    },
  };
}

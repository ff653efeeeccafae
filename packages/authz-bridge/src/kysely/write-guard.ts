import { isDeepStrictEqual } from 'node:util';
import {
  AndNode,
  ParensNode,
  WhereNode,
  type KyselyPlugin,
  type OperationNode,
  type RootOperationNode,
} from 'kysely';

function guard(transform: (node: RootOperationNode) => RootOperationNode): KyselyPlugin {
  return { transformQuery: ({ node }) => transform(node), transformResult: async ({ result }) => result };
}

/** Adds the row filter as the query is compiled, so that neither `clearWhere()` nor a raw `a or b` gets around it. */
export function confineTo(rows: OperationNode, checkedColumns = 0): KyselyPlugin {
  return guard((node) => {
    if (node.kind !== 'UpdateQueryNode' && node.kind !== 'DeleteQueryNode') return node;
    if (node.kind === 'UpdateQueryNode' && node.updates?.length !== checkedColumns) {
      throw new TypeError('Pass every value to update(): one added by set() has not been authorized.');
    }
    const where = node.where ? AndNode.create(ParensNode.create(node.where.where), rows) : rows;
    return { ...node, where: WhereNode.create(where) };
  });
}

/** Refuses an insert that would change an existing row, or whose values were swapped after the check. */
export function insertOnly(checked: OperationNode | undefined): KyselyPlugin {
  return guard((node) => {
    if (node.kind !== 'InsertQueryNode') return node;
    if (
      node.onConflict?.updates ||
      node.onDuplicateKey ||
      node.replace ||
      node.orAction?.action === 'replace'
    ) {
      throw new TypeError('An upsert could change a row outside the filter. Use update() and insert().');
    }
    if (!isDeepStrictEqual(node.values, checked)) {
      throw new TypeError('Pass every value to insert(): those given later have not been authorized.');
    }
    return node;
  });
}

import type { AgentActor } from '@deputykit/tool-sdk';
import type { KnowledgePassage, KnowledgeQuery } from './knowledge-retriever.js';

/** Asked at each search. Only `true` shows the document, and a throw fails the search. */
export type CanRead<Document> = (actor: AgentActor, document: Document) => boolean | Promise<boolean>;

export interface AccessOptions<Document> {
  /** There is no default. For documents that every user may read, pass `() => true`. */
  readonly canRead: CanRead<Document>;
  /** The most passages that one search returns. Default: 5. */
  readonly limit?: number;
}

export interface Hit<Document> {
  readonly document: Document;
  readonly passage: KnowledgePassage;
}

export type SelectReadable<Document> = (
  hits: Iterable<Hit<Document>>,
  request: KnowledgeQuery,
) => Promise<KnowledgePassage[]>;

/** Access is checked before the limit applies, so hidden documents never crowd out readable ones. */
export function createReadableSelector<Document>({
  canRead,
  limit = 5,
}: AccessOptions<Document>): SelectReadable<Document> {
  if (typeof canRead !== 'function') {
    throw new TypeError(
      'A retriever needs canRead(actor, document). If all users may read all, pass () => true.',
    );
  }
  if (!Number.isInteger(limit) || limit < 1) {
    throw new RangeError(`A retriever's limit must be a whole number from 1, not ${limit}.`);
  }
  return async (hits, { actor, signal }) => {
    const verdicts = new Map<Document, boolean>();
    const passages: KnowledgePassage[] = [];
    for (const { document, passage } of hits) {
      signal?.throwIfAborted();
      if (!verdicts.has(document)) verdicts.set(document, (await canRead(actor, document)) === true);
      if (verdicts.get(document)) passages.push({ ...passage });
      if (passages.length === limit) break;
    }
    return passages;
  };
}

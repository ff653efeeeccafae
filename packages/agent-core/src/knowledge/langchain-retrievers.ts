import type { AgentActor } from '@deputykit/tool-sdk';
import { createReadableSelector, type AccessOptions, type Hit } from './access.js';
import type { KnowledgeQuery, KnowledgeRetriever } from './knowledge-retriever.js';

export interface LangChainDocument {
  readonly id?: string;
  readonly pageContent: string;
  readonly metadata: Readonly<Record<string, unknown>>;
}

/** The part of a LangChain retriever that is used, so one from any copy of LangChain fits. */
export interface LangChainRetriever {
  invoke(query: string, options?: { signal?: AbortSignal }): Promise<readonly LangChainDocument[]>;
}

export interface LangChainRetrieversOptions extends AccessOptions<
  LangChainDocument & { readonly knowledgeBase: string }
> {
  /** By knowledge base. A function can put the actor's filter into the store's own query. */
  readonly retrievers: Readonly<
    Record<
      string,
      LangChainRetriever | ((actor: AgentActor) => LangChainRetriever | Promise<LangChainRetriever>)
    >
  >;
}

/** Of a document's metadata, the model reads only `title` and `source`. */
export function fromLangChainRetrievers(options: LangChainRetrieversOptions): KnowledgeRetriever {
  const selectReadable = createReadableSelector(options);
  const retrievers = new Map(Object.entries(options.retrievers));

  async function search(knowledgeBase: string, { query, actor, signal }: KnowledgeQuery) {
    const source = retrievers.get(knowledgeBase);
    if (!source) {
      throw new Error(`The knowledge base "${knowledgeBase}" has no retriever. Add it to "retrievers".`);
    }
    const retriever = typeof source === 'function' ? await source(actor) : source;
    const documents = await retriever.invoke(query, { signal });
    return documents.map((document, rank) => ({ rank, ...toHit({ ...document, knowledgeBase }) }));
  }

  return {
    async retrieve(request) {
      const found = await Promise.all(
        [...new Set(request.knowledgeBases)].map((name) => search(name, request)),
      );
      // Scores from different stores cannot be compared, so the bases take turns.
      const hits = found.flat().toSorted((a, b) => a.rank - b.rank);
      return selectReadable(hits, request);
    },
  };
}

function toHit<Document extends LangChainDocument & { knowledgeBase: string }>(
  document: Document,
): Hit<Document> {
  const { knowledgeBase, id: documentId, pageContent: content, metadata } = document;
  const text = (key: string): string | undefined =>
    typeof metadata?.[key] === 'string' ? metadata[key] : undefined;
  return {
    document,
    passage: { knowledgeBase, documentId, content, title: text('title'), source: text('source') },
  };
}

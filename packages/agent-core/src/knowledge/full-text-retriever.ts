import { ExposedError } from '@deputykit/tool-sdk';
import MiniSearch, { type Query, type SearchOptions } from 'minisearch';
import { z } from 'zod';
import { createReadableSelector, type AccessOptions, type Hit, type SelectReadable } from './access.js';
import type { KnowledgePassage, KnowledgeQuery, KnowledgeRetriever } from './knowledge-retriever.js';
import { splitPassages } from './split-passages.js';
import { fold, splitQuery, toTerms } from './tokenize.js';

/** Add your own fields, such as a team: `canRead` sees them and the model does not. */
export interface KnowledgeDocument {
  /** Unique within its knowledge base. */
  readonly id: string;
  readonly knowledgeBase: string;
  readonly content: string;
  readonly title?: string;
  readonly source?: string;
}

export interface FullTextRetrieverOptions<Document> extends AccessOptions<Document> {
  readonly documents?: readonly Document[];
}

/** `title` and `content` are folded. */
interface Entry<Document> extends Hit<Document> {
  readonly id: number;
  readonly title: string;
  readonly content: string;
}

const MAX_QUERY_LENGTH = 2000;

const documentsShape = z.array(
  z.object({
    id: z.string().min(1),
    knowledgeBase: z.string().min(1),
    content: z.string(),
    title: z.string().optional(),
    source: z.string().optional(),
  }),
);

/** Longer words also match other endings and slips of the pen. Numbers and codes match exactly. */
const isLongWord = (term: string): boolean => /^[\p{L}\p{M}]{4,40}$/u.test(term);

const SEARCH_OPTIONS: SearchOptions = {
  boost: { title: 2 },
  prefix: isLongWord,
  fuzzy: (term) => term.length > 4 && isLongWord(term) && 0.2,
  maxFuzzy: 2,
};

/** Keyword search (BM25) over documents held in this process's memory. */
export class FullTextRetriever<
  Document extends KnowledgeDocument = KnowledgeDocument,
> implements KnowledgeRetriever {
  private readonly index = new MiniSearch<Entry<Document>>({
    fields: ['title', 'content'],
    tokenize: toTerms,
    searchOptions: SEARCH_OPTIONS,
  });
  private readonly entries = new Map<number, Entry<Document>>();
  private readonly entriesByDocument = new Map<string, Entry<Document>[]>();
  private readonly selectReadable: SelectReadable<Document>;
  private nextId = 0;

  constructor(options: FullTextRetrieverOptions<Document>) {
    this.selectReadable = createReadableSelector(options);
    this.add(options.documents ?? []);
  }

  /** Adds all of the documents or none. Each replaces an earlier one with its id and knowledge base. */
  add(documents: readonly Document[]): void {
    const { error } = documentsShape.safeParse(documents);
    if (error) throw new TypeError(`Cannot index these documents:\n${z.prettifyError(error)}`);
    for (const document of documents) {
      this.remove(document);
      const { id: documentId, knowledgeBase, title, source } = document;
      const entries = splitPassages(document.content).map((content) => {
        const passage = { knowledgeBase, documentId, title, source, content };
        return { id: this.nextId++, title: fold(title ?? ''), content: fold(content), document, passage };
      });
      this.index.addAll(entries);
      for (const entry of entries) this.entries.set(entry.id, entry);
      this.entriesByDocument.set(toKey(document), entries);
    }
  }

  remove(document: Pick<KnowledgeDocument, 'id' | 'knowledgeBase'>): void {
    for (const entry of this.entriesByDocument.get(toKey(document)) ?? []) {
      this.index.remove(entry);
      this.entries.delete(entry.id);
    }
    this.entriesByDocument.delete(toKey(document));
  }

  async retrieve(request: KnowledgeQuery): Promise<KnowledgePassage[]> {
    if (request.query.length > MAX_QUERY_LENGTH) {
      throw new ExposedError(`A query may have at most ${MAX_QUERY_LENGTH} characters. Use a few keywords.`);
    }
    const hits = this.index
      .search(this.toQuery(request.query))
      .flatMap(({ id }) => this.entries.get(id) ?? [])
      .filter(({ passage }) => request.knowledgeBases.includes(passage.knowledgeBase));
    return this.selectReadable(hits, request);
  }

  /** A pair is found by its two characters and then in the text, since an index of pairs would be huge. */
  private toQuery(text: string): Query {
    const { words, pairs } = splitQuery(fold(text));
    const pairQueries = pairs.map((pair): Query => ({
      queries: [pair],
      combineWith: 'AND',
      boostDocument: (id) => {
        const { title, content } = this.entries.get(id)!;
        return Number(content.includes(pair) || title.includes(pair));
      },
    }));
    return { combineWith: 'OR', queries: [...words, ...pairQueries] };
  }
}

function toKey({ knowledgeBase, id }: Pick<KnowledgeDocument, 'id' | 'knowledgeBase'>): string {
  return JSON.stringify([knowledgeBase, id]);
}

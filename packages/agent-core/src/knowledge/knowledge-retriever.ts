import { createServiceToken, type AgentActor, type ServiceToken } from '@deputykit/tool-sdk';

export interface KnowledgeQuery {
  /** The model's words: treat them as text, never as query syntax. */
  readonly query: string;
  readonly actor: AgentActor;
  /** The bases that the employee may search. An empty list finds nothing. */
  readonly knowledgeBases: readonly string[];
  readonly signal?: AbortSignal;
}

/** A piece of a document. The model reads every field. */
export interface KnowledgePassage {
  readonly knowledgeBase: string;
  readonly content: string;
  readonly documentId?: string;
  readonly title?: string;
  /** Where a person can read the document, such as a URL. */
  readonly source?: string;
}

/** Answers the tool `knowledge-base-retrieve`. */
export interface KnowledgeRetriever {
  /** Returns passages, best first, and only those that `actor` may read: nothing filters them afterwards. */
  retrieve(request: KnowledgeQuery): Promise<KnowledgePassage[]>;
}

export const knowledgeRetrieverToken: ServiceToken<KnowledgeRetriever> = createServiceToken(
  '@deputykit/knowledge-retriever',
);

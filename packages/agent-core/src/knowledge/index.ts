export type { CanRead } from './access.js';
export {
  FullTextRetriever,
  type FullTextRetrieverOptions,
  type KnowledgeDocument,
} from './full-text-retriever.js';
export {
  knowledgeRetrieverToken,
  type KnowledgePassage,
  type KnowledgeQuery,
  type KnowledgeRetriever,
} from './knowledge-retriever.js';
export {
  fromLangChainRetrievers,
  type LangChainDocument,
  type LangChainRetriever,
  type LangChainRetrieversOptions,
} from './langchain-retrievers.js';

export interface Limits {
  /** The text of one user message, in UTF-8. Default: 1 MiB. */
  readonly userMessageBytes: number;
  /** The images and files of one user message. Default: 20 MiB. */
  readonly attachmentBytes: number;
  /** A longer tool result is stored cut, with a mark. Default: 8 MiB. */
  readonly toolResultBytes: number;
  /** How much of a tool result the model reads. Default: 100,000. */
  readonly toolResultCharacters: number;
  /** Calls past this many in one reply get an error result. Default: 128. */
  readonly toolCallsPerReply: number;
  /** Default: 16. */
  readonly parallelToolCalls: number;
  /** Of arguments and results. Default: 64. */
  readonly nestingDepth: number;
  /** Default: 3. */
  readonly subAgentDepth: number;
  /** Across the pauses of one run. Default: 200. */
  readonly modelCallsPerRun: number;
  /** Further tries at an answer that fits `responseFormat`. Default: 2. */
  readonly outputRepairs: number;
  /** Further tries after a provider's transient failure. Default: 2. */
  readonly modelRetries: number;
  /** The wait before the first retry, which then doubles. Default: 500. */
  readonly modelRetryDelayMs: number;
  /** How long a model's stream may be silent. Default: 2 minutes. */
  readonly modelSilenceMs: number;
  /** How long a model may take over a reply that is not streamed. Default: 5 minutes. */
  readonly modelResponseMs: number;
  /** How long after a crash its conversation stays busy. Default: 30 seconds. */
  readonly leaseMs: number;
  /** Memory for recent histories, which spares reading them again. Default: 32 MiB of text. */
  readonly historyCacheBytes: number;
}

const MIB = 1024 * 1024;

export const DEFAULT_LIMITS: Limits = {
  userMessageBytes: MIB,
  attachmentBytes: 20 * MIB,
  toolResultBytes: 8 * MIB,
  toolResultCharacters: 100_000,
  toolCallsPerReply: 128,
  parallelToolCalls: 16,
  nestingDepth: 64,
  subAgentDepth: 3,
  modelCallsPerRun: 200,
  outputRepairs: 2,
  modelRetries: 2,
  modelRetryDelayMs: 500,
  modelSilenceMs: 120_000,
  modelResponseMs: 300_000,
  leaseMs: 30_000,
  historyCacheBytes: 32 * MIB,
};

import { AgentServiceError, type AgentServiceErrorCode } from '@deputykit/agent-core';

/** A `Record`, so that a new code is a compile error until it is handled. */
const NEXT_STEP: Record<AgentServiceErrorCode, string> = {
  ABORTED: 'It met its deadline or was stopped. Run it again to go on from its last step.',
  BUDGET_EXCEEDED: 'Raise the token budget, then run it again.',
  CONFIGURATION_ERROR: 'Fix the model, tool or skill that is named.',
  CONVERSATION_BUSY:
    'Another process is writing this report, or died less than a lease ago. Try again shortly.',
  CONVERSATION_PAUSED: 'Answer or cancel the pending approval.',
  EMPTY_RESPONSE: 'The model said nothing. Run it again.',
  GRAPH_RECURSION_ERROR: 'The model went round in circles. Read the conversation before you run it again.',
  INVALID_DECISION: 'The pause was answered elsewhere. Run it again to get the result.',
  INVALID_OUTPUT: "The answer did not fit the report's schema. Improve the prompt, or use another model.",
  INVALID_REQUEST: "Fix the job's options.",
  NOT_FOUND: 'Restore the service account, or enable the employee.',
  PERSISTENCE_ERROR: 'Check the database, then run it again.',
  PROVIDER_ERROR: "Check the key and the provider's status, and run it again in some minutes.",
};

export function explainFailure(error: unknown): string {
  // Such as an unknown employee, which is a plain Error.
  if (!AgentServiceError.isInstance(error)) return String(error);
  return `${error.code} (${error.rootMessage}) ${NEXT_STEP[error.code]}`;
}

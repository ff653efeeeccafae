import type {
  AgentActor,
  AgentContext,
  AgentRuntime,
  AgentState,
  ServiceToken,
  Tool,
} from '@deputykit/tool-sdk';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { redactError } from '../errors/redact-error.js';

export function resolveDependencies(
  { definition, dependencies = {} }: Tool,
  resolve: (token: ServiceToken<unknown>) => unknown,
): Readonly<Record<string, unknown>> {
  const deps: Record<string, unknown> = {};
  for (const [key, token] of Object.entries(dependencies)) {
    try {
      deps[key] = resolve(token);
    } catch (error) {
      const message = `The tool "${definition.name}" needs the service "${token.name}", which the container cannot resolve.`;
      throw new AgentServiceError('CONFIGURATION_ERROR', message, { cause: redactError(error) });
    }
  }
  return Object.freeze(deps);
}

/** A copy that a tool cannot change, without any other field of the host's object. */
export function freezeActor({ id, roles, isRoot, locale }: AgentActor): AgentActor {
  return Object.freeze({
    id,
    roles: Object.freeze([...roles]),
    isRoot,
    ...(locale !== undefined && { locale }),
  });
}

export function createToolContext(
  deps: unknown,
  actor: AgentActor,
  state: AgentState,
  { logger, translate, getHeader }: AgentRuntime,
  signal: AbortSignal,
): AgentContext {
  return Object.freeze({
    deps,
    actor,
    state: Object.freeze(state),
    runtime: Object.freeze({
      logger,
      signal,
      ...(translate && { translate }),
      ...(getHeader && { getHeader }),
    }),
  });
}

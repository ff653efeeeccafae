import type { AIEmployee } from '@deputykit/tool-sdk';
import type { AppServices } from '../app/app-services.js';
import { agentReach, checkAgentNames, type AgentMakeup } from '../context/agent-reach.js';
import { checkNames } from '../context/check-names.js';
import { loadUsableEmployee } from '../context/employees.js';
import { narrow, toNarrowing } from '../context/narrowing.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { unknownName } from '../errors/unknown-name.js';
import type { AgentSetup, ConversationRecord } from '../persistence/conversation-record.js';
import type { AgentDefinition } from '../run/run.js';
import { Agent } from './agent.js';

export type NewAgent = AgentDefinition & { readonly setup: AgentSetup };

/** An unknown username is a mistake in the program, not a failure of a run, so it gets a plain `Error`. */
export function requireEmployee({ employees }: AppServices, username: unknown): void {
  if (typeof username !== 'string' || employees.get(username)) return;
  throw new Error(unknownName('employee', username, employees.names()));
}

export function toMakeup(
  { setup = {}, workflowTask }: AgentDefinition,
  employee: AIEmployee | undefined,
  { skillSettings }: Pick<ConversationRecord, 'skillSettings'>,
): AgentMakeup {
  return { employee, setup, narrowing: narrow(toNarrowing(skillSettings), setup.narrowing), workflowTask };
}

/** Checks all that a new agent names, so that a mistake shows before anything is stored. */
export async function checkAgent(
  definition: NewAgent,
  username: string | null,
  conversation: Pick<ConversationRecord, 'skillSettings'>,
): Promise<AgentMakeup> {
  const { app, actor, setup } = definition;
  const employee = username === null ? undefined : await loadUsableEmployee(app, actor, username);
  const makeup = toMakeup(definition, employee, conversation);
  checkNames(app, setup.narrowing, 'skillSettings');
  checkAgentNames(app, makeup, agentReach(app, makeup));
  const model = app.models.choose(employee?.models, setup.model);
  // An employee's service is set up by its run, so that one broken service does not stop a page from opening.
  if (!employee) app.models.resolve(model);
  return makeup;
}

export function checkKind({ employee }: ConversationRecord, username: string | null): void {
  if (employee === username) return;
  const describe = (name: string | null): string =>
    name === null ? 'a fixed agent' : `the employee "${name}"`;
  throw new AgentServiceError(
    'INVALID_REQUEST',
    `This conversation was made for ${describe(employee)}, not for ${describe(username)}.`,
  );
}

export async function buildAgent(
  definition: NewAgent,
  username: string | null,
  conversation: ConversationRecord,
): Promise<Agent> {
  checkKind(conversation, username);
  return new Agent(definition, await checkAgent(definition, username, conversation));
}

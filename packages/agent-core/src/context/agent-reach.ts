import type { AIEmployee } from '@deputykit/tool-sdk';
import type { WorkflowTask } from '../agent/agent-options.js';
import type { AppServices } from '../app/app-services.js';
import { systemTools } from '../built-in/system-tools.js';
import type { AgentSetup, Narrowing } from '../persistence/conversation-record.js';
import { checkNames } from './check-names.js';
import { resolveReach, type Reach } from './resolve-reach.js';

export interface AgentMakeup {
  readonly employee: AIEmployee | undefined;
  readonly setup: AgentSetup;
  readonly narrowing: Narrowing;
  readonly workflowTask: WorkflowTask | undefined;
}

/** Applies `resolveReach` to what is registered now. */
export function agentReach(
  app: AppServices,
  { employee, setup, narrowing, workflowTask }: AgentMakeup,
): Reach {
  return resolveReach({
    registeredTools: app.tools.list(),
    registeredSkills: app.skills.list(),
    isEmployee: employee !== undefined,
    ownTools: (employee ? employee.tools : setup.tools?.map((name) => ({ name }))) ?? [],
    ownSkills: (employee ?? setup).skills ?? [],
    narrowing,
    unattended: setup.unattended ?? false,
    systemTools: (skills) =>
      systemTools({
        skills: skills.length > 0,
        webSearch: setup.webSearch ?? false,
        knowledge: Boolean(employee?.knowledgeBases?.length),
        frontendTools: setup.frontendTools ?? [],
        workflowTask,
      }),
  });
}

/** Throws for the first name that the agent, or a skill that it reaches, has wrong. */
export function checkAgentNames(app: AppServices, { employee, setup }: AgentMakeup, reach: Reach): void {
  if (employee) {
    const names = { tools: employee.tools?.map(({ name }) => name), skills: employee.skills };
    checkNames(app, names, `the employee "${employee.username}"`);
  }
  checkNames(app, setup, 'the agent');
  for (const { name, tools } of reach.skills) checkNames(app, { tools }, `the skill "${name}"`);
}

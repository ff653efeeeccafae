import { agentReach, checkAgentNames } from '../context/agent-reach.js';
import { messageOf } from '../errors/redact-error.js';
import type { AppServices } from './app-services.js';

/** Says at start what would otherwise show only when an employee is first used, or never. */
export function reportEmployees(app: AppServices): void {
  for (const employee of app.employees.list()) {
    const { username, tools = [] } = employee;
    app.employees.checkAutoCall(employee);
    const makeup = { employee, setup: {}, narrowing: {}, workflowTask: undefined };
    const reach = agentReach(app, makeup);
    try {
      checkAgentNames(app, makeup, reach);
    } catch (error) {
      app.logger.warn({ employee: username }, messageOf(error));
    }
    for (const { name } of tools) {
      if (reach.tools.has(name) || !app.tools.get(name)) continue;
      const skill = app.skills.list().find((candidate) => candidate.tools?.includes(name))!.name;
      app.logger.warn(
        { employee: username, tool: name },
        `The employee "${username}" can never reach its tool "${name}", which waits for the skill "${skill}". Give it that skill.`,
      );
    }
  }
}

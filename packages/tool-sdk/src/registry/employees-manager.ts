import { createServiceToken, type ServiceToken } from '@deputykit/service-container';
import { z } from 'zod';
import type { AIEmployee } from '../define-ai-employee.js';
import type { Logger } from '../logger.js';
import { nameShape } from './name-shape.js';
import { Registry } from './registry.js';
import type { ToolsManager } from './tools-manager.js';

const employeeShape = z.object({
  username: nameShape,
  systemPrompt: z.string(),
  skills: z.array(z.string()).optional(),
  tools: z.array(z.object({ name: z.string(), autoCall: z.boolean().optional() })).optional(),
  models: z.array(z.object({ llmService: z.string(), model: z.string() })).optional(),
  knowledgeBases: z.array(z.string()).optional(),
});

export class EmployeesManager extends Registry<AIEmployee> {
  constructor(
    logger: Logger,
    private readonly tools: ToolsManager,
  ) {
    super('employee', logger);
  }

  /** A later employee of the same username replaces the earlier one, with a warning. */
  registerEmployees(employees: AIEmployee | readonly AIEmployee[]): void {
    this.add(employees, (employee: AIEmployee) => {
      this.check(employee?.username, employeeShape, employee);
      this.checkAutoCall(employee);
      return [employee.username, employee];
    });
  }

  /** Refuses `autoCall` on a tool that is not CUSTOM. The app repeats this once all tools are registered. */
  checkAutoCall({ username, tools = [] }: AIEmployee): void {
    for (const { name, autoCall } of tools) {
      const scope = this.tools.get(name)?.scope ?? 'CUSTOM';
      if (autoCall === undefined || scope === 'CUSTOM') continue;
      throw this.refusal(
        username,
        `autoCall applies only to CUSTOM tools, and "${name}" is ${scope}. Remove autoCall, or make the tool CUSTOM.`,
      );
    }
  }
}

export const employeesManagerToken: ServiceToken<EmployeesManager> = createServiceToken(
  '@deputykit/employees-manager',
);

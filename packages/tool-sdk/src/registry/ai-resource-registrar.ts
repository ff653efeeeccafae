import type { ServiceContainer, ServiceProvider } from '@deputykit/service-container';
import { employeesManagerToken, type EmployeesManager } from './employees-manager.js';
import { skillsManagerToken, type SkillsManager } from './skills-manager.js';
import { toolsManagerToken, type ToolsManager } from './tools-manager.js';

/** A provider for a plugin's tools, skills and employees: override what you have, and list an instance in `providers`. */
export abstract class AIResourceRegistrar implements ServiceProvider {
  async boot(container: ServiceContainer): Promise<void> {
    await this.registerTools(container.resolve(toolsManagerToken));
    await this.registerSkills(container.resolve(skillsManagerToken));
    await this.registerEmployees(container.resolve(employeesManagerToken));
  }

  protected async registerTools(_manager: ToolsManager): Promise<void> {}

  protected async registerSkills(_manager: SkillsManager): Promise<void> {}

  protected async registerEmployees(_manager: EmployeesManager): Promise<void> {}
}

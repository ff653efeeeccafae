export {
  createServiceToken,
  ServiceContainer,
  type ServiceProvider,
  type ServiceToken,
} from '@deputykit/service-container';
export type { AgentActor, AgentContext, AgentRuntime, AgentState, ModelRef } from './agent-context.js';
export { defineAIEmployee, type AIEmployee, type EmployeeTool } from './define-ai-employee.js';
export { defineSkill, type Skill } from './define-skill.js';
export {
  defineTools,
  type Introduction,
  type JsonSchema,
  type ResolvedDependencies,
  type Tool,
  type ToolArguments,
  type ToolDependencies,
  type ToolOptions,
  type ToolPermission,
  type ToolResult,
  type ToolSchema,
  type ToolScope,
} from './define-tools.js';
export { ExposedError } from './exposed-error.js';
export { loggerToken, type Logger } from './logger.js';
export { OutcomeUnknownError } from './outcome-unknown-error.js';
export { AIResourceRegistrar } from './registry/ai-resource-registrar.js';
export { EmployeesManager, employeesManagerToken } from './registry/employees-manager.js';
export { RegistrationError } from './registry/registration-error.js';
export { SkillsManager, skillsManagerToken } from './registry/skills-manager.js';
export { isZodSchema, toJsonSchema } from './registry/to-json-schema.js';
export { ToolsManager, toolsManagerToken, type RegisteredTool } from './registry/tools-manager.js';

import type { SkillsManager, ToolsManager } from '@deputykit/tool-sdk';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { unknownName } from '../errors/unknown-name.js';
import type { Narrowing } from '../persistence/conversation-record.js';

/** They have their own switches, and may be named without being registered. */
const SYSTEM_TOOLS = [
  'getSkill',
  'subAgentWebSearch',
  'knowledge-base-retrieve',
  'aiEmployeeWorkflowTaskOutput',
  'loadFrontendTool',
  'executeFrontendTool',
];

interface Registries {
  readonly tools: ToolsManager;
  readonly skills: SkillsManager;
}

/** Throws `CONFIGURATION_ERROR` for a name that is registered nowhere. `where` says who named it. */
export function checkNames(
  { tools, skills }: Registries,
  names: Narrowing | null | undefined,
  where: string,
): void {
  const tool = names?.tools?.find((name) => !tools.get(name) && !SYSTEM_TOOLS.includes(name));
  const skill = names?.skills?.find((name) => !skills.get(name));
  if (tool === undefined && skill === undefined) return;
  const problem =
    tool === undefined
      ? unknownName('skill', skill!, skills.names())
      : unknownName('tool', tool, [...tools.names(), ...SYSTEM_TOOLS]);
  throw new AgentServiceError(
    'CONFIGURATION_ERROR',
    `${problem} It is named by ${where}; register it or correct the name.`,
  );
}

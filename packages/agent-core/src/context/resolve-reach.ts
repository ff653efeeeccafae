import type { EmployeeTool, RegisteredTool, Skill, ToolPermission } from '@deputykit/tool-sdk';
import type { ReachableTool } from '../agent/agent-service.js';
import type { Narrowing } from '../persistence/conversation-record.js';

export const DISPATCH_TOOL = 'dispatch-sub-agent-task';

export interface ReachRules {
  readonly registeredTools: readonly RegisteredTool[];
  readonly registeredSkills: readonly Skill[];
  /** An employee also gets what is GENERAL, and must load a skill to use its tools. */
  readonly isEmployee: boolean;
  readonly ownTools: readonly EmployeeTool[];
  readonly ownSkills: readonly string[];
  readonly narrowing: Narrowing;
  readonly unattended: boolean;
  /** The system tools that are switched on, given the reachable skills. Narrowing does not touch them. */
  systemTools(skills: readonly Skill[]): readonly RegisteredTool[];
}

export interface ReachedTool extends Omit<ReachableTool, 'name'> {
  readonly entry: RegisteredTool;
  readonly permission: ToolPermission;
  /** It waits until one of `skills` is loaded. */
  readonly gated: boolean;
}

export interface Reach {
  /** In the order of registration, so that the prompt is the same from run to run. */
  readonly tools: ReadonlyMap<string, ReachedTool>;
  readonly skills: readonly Skill[];
}

/** Which tools a run can reach, and which of them pause. The prompt, execution and `listTools()` all ask here. */
export function resolveReach(rules: ReachRules): Reach {
  const { isEmployee, narrowing } = rules;
  const skills = rules.registeredSkills.filter(
    ({ name, scope }) =>
      (rules.ownSkills.includes(name) || (isEmployee && scope === 'GENERAL')) &&
      (narrowing.skills?.includes(name) ?? true),
  );
  const broughtBy = new Map<string, string[]>();
  for (const skill of skills) {
    for (const name of skill.tools ?? []) broughtBy.set(name, [...(broughtBy.get(name) ?? []), skill.name]);
  }
  const needSkill = new Set(isEmployee ? rules.registeredSkills.flatMap((skill) => skill.tools ?? []) : []);
  const own = new Map(rules.ownTools.map((tool) => [tool.name, tool]));
  const kept = narrowing.tools && new Set(narrowing.tools);

  const tools = new Map<string, ReachedTool>();
  function add(entry: RegisteredTool, source: ReachedTool['source'], autoCall?: boolean): void {
    if (rules.unattended && entry.tool.execution === 'frontend') return;
    const permission = permissionOf(entry, autoCall);
    const bySkill = source === 'skill';
    const skills = bySkill ? broughtBy.get(entry.name) : undefined;
    tools.set(entry.name, {
      entry,
      source,
      skills,
      permission,
      pauses: pauses(entry, permission),
      gated: bySkill && isEmployee,
    });
  }

  for (const entry of rules.registeredTools) {
    const { name } = entry;
    if (kept && !kept.has(name)) continue;
    const named = own.get(name);
    if (named && !needSkill.has(name)) add(entry, 'named', named.autoCall);
    else if (broughtBy.has(name)) add(entry, 'skill', named?.autoCall);
    else if (isEmployee && entry.scope === 'GENERAL' && !needSkill.has(name)) add(entry, 'general');
  }
  for (const entry of rules.systemTools(skills)) add(entry, 'system');
  return { tools, skills };
}

export function permissionOf(
  { scope, permission }: RegisteredTool,
  autoCall: boolean | undefined,
): ToolPermission {
  if (scope !== 'CUSTOM' || autoCall === undefined) return permission;
  return autoCall ? 'ALLOW' : 'ASK';
}

function pauses({ name, tool }: RegisteredTool, permission: ToolPermission): ReachableTool['pauses'] {
  if (permission === 'ASK' || tool.execution === 'frontend') return 'always';
  return tool.needsApproval || name === DISPATCH_TOOL ? 'sometimes' : 'never';
}

export function isOffered(tool: ReachedTool, loadedSkills: ReadonlySet<string>): boolean {
  return !tool.gated || tool.skills!.some((skill) => loadedSkills.has(skill));
}

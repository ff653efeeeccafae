import { z } from 'zod';
import type { SkillSettings } from '../agent/agent-options.js';
import type { Narrowing } from '../persistence/conversation-record.js';

/** Strict, because a misspelt key would leave the run wider than its author meant. */
export const skillSettingsShape: z.ZodType<SkillSettings> = z.strictObject({
  tools: z.array(z.string()).optional(),
  toolsVersion: z.number().optional(),
  skills: z.array(z.string()).optional(),
  skillsVersion: z.number().optional(),
});

function toFilter(
  names: readonly string[] | undefined,
  version: number | undefined,
): readonly string[] | undefined {
  return names?.length || version !== undefined ? names : undefined;
}

export function toNarrowing(settings: SkillSettings | null | undefined): Narrowing {
  return {
    tools: toFilter(settings?.tools, settings?.toolsVersion),
    skills: toFilter(settings?.skills, settings?.skillsVersion),
  };
}

function intersect(
  a: readonly string[] | undefined,
  b: readonly string[] | undefined,
): readonly string[] | undefined {
  if (!a || !b) return a ?? b;
  const kept = new Set(b);
  return a.filter((name) => kept.has(name));
}

/** What all of them leave. */
export function narrow(...narrowings: readonly (Narrowing | undefined)[]): Narrowing {
  return narrowings.reduce<Narrowing>(
    (left, next) => ({
      tools: intersect(left.tools, next?.tools),
      skills: intersect(left.skills, next?.skills),
    }),
    {},
  );
}

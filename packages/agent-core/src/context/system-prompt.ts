import type { JsonSchema, Skill } from '@deputykit/tool-sdk';
import { today } from './time-zone.js';

interface PromptSections {
  readonly instructions: string | undefined;
  readonly skills: readonly Skill[];
  readonly outputSchema: JsonSchema | undefined;
  /** Without one, the prompt has no date. */
  readonly timezone: string | undefined;
}

/** What changes least comes first, and there is no clock time, so that providers' prompt caches keep hitting. */
export function systemPrompt({ instructions, skills, outputSchema, timezone }: PromptSections): string {
  const skillList = skills.map(({ name, description }) => `- ${name}: ${description}`).join('\n');
  return [
    instructions?.trim() && instructions,
    skillList && `When a task fits one of these skills, first load it with getSkill:\n${skillList}`,
    outputSchema &&
      `Call tools as needed. Your final answer must be only JSON that fits this JSON Schema:\n${JSON.stringify(outputSchema)}`,
    timezone && `Today is ${today(timezone)} in the time zone ${timezone}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

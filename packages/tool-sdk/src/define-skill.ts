import type { Introduction } from './define-tools.js';

/** Instructions that the model loads when it needs them, and the tools that come with them. */
export interface Skill {
  readonly name: string;
  /** Listed in the prompt: say when the skill is of use. */
  readonly description: string;
  /** The body that `getSkill` returns. */
  readonly content: string;
  /** For an employee, these tools wait until the skill is loaded. */
  readonly tools?: readonly string[];
  /** `GENERAL` reaches every employee. Default: `SPECIFIED`. */
  readonly scope?: 'GENERAL' | 'SPECIFIED';
  readonly i18n?: { readonly namespace: string };
  readonly introduction?: Introduction;
}

export function defineSkill(skill: Skill): Skill {
  return skill;
}

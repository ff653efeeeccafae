import { createServiceToken, type ServiceToken } from '@deputykit/service-container';
import { z } from 'zod';
import type { Skill } from '../define-skill.js';
import type { Logger } from '../logger.js';
import { nameShape } from './name-shape.js';
import { Registry } from './registry.js';

const skillShape = z.object({
  name: nameShape,
  description: z.string().trim().min(1),
  content: z.string(),
  tools: z.array(z.string()).optional(),
  scope: z.enum(['GENERAL', 'SPECIFIED']).optional(),
});

export class SkillsManager extends Registry<Skill> {
  constructor(logger: Logger) {
    super('skill', logger);
  }

  /** A later skill of the same name replaces the earlier one, with a warning. */
  registerSkills(skills: Skill | readonly Skill[]): void {
    this.add(skills, (skill: Skill) => {
      this.check(skill?.name, skillShape, skill);
      return [skill.name, skill];
    });
  }
}

export const skillsManagerToken: ServiceToken<SkillsManager> =
  createServiceToken('@deputykit/skills-manager');

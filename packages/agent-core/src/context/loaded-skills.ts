import { callParts, toToolCall } from '../history/message-views.js';
import type { MessageRecord } from '../persistence/message-record.js';

/** The skills that these messages loaded, themselves or in what they summarize. */
export function loadedSkills(messages: readonly MessageRecord[]): Set<string> {
  const skills = new Set<string>();
  for (const { body, toolCalls } of messages) {
    if (body.role === 'summary') for (const skill of body.skills) skills.add(skill);
    if (body.role !== 'assistant' || toolCalls.length === 0) continue;
    for (const [position, part] of callParts(body).entries()) {
      if (part.name !== 'getSkill' || toolCalls[position]!.details.outcome !== 'success') continue;
      skills.add(String(toToolCall(part).args.skillName));
    }
  }
  return skills;
}

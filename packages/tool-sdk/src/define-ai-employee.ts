import type { ModelRef } from './agent-context.js';

export interface EmployeeTool {
  readonly name: string;
  /** For a `CUSTOM` tool only: `true` runs it at once, `false` asks first. */
  readonly autoCall?: boolean;
}

/** A named agent with its own prompt, skills and tools. */
export interface AIEmployee {
  readonly username: string;
  readonly nickname?: string;
  readonly position?: string;
  /** Shown to people, and to other agents that may hand it a task. */
  readonly bio?: string;
  readonly greeting?: string;
  readonly avatar?: string;
  /** The namespace in which the display fields are translated. */
  readonly i18n?: { readonly namespace: string };
  readonly systemPrompt: string;
  readonly skills?: readonly string[];
  readonly tools?: readonly EmployeeTool[];
  /** The models it may use, best first. Without a list it may use any enabled model. */
  readonly models?: readonly ModelRef[];
  /** Naming any gives it the tool `knowledge-base-retrieve`. */
  readonly knowledgeBases?: readonly string[];
}

export function defineAIEmployee(employee: AIEmployee): AIEmployee {
  return employee;
}

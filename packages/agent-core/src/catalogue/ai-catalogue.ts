import {
  createServiceToken,
  type AgentActor,
  type ModelRef,
  type ServiceToken,
  type ToolPermission,
  type ToolScope,
} from '@deputykit/tool-sdk';
import type { EmployeeSettings } from '../persistence/conversation-persistence.js';

/** By locale, then by namespace, then by English text. `zh-CN` falls back to `zh`, then to the English. */
export type Translations = Readonly<
  Record<string, Readonly<Record<string, Readonly<Record<string, string>>>>>
>;

interface CatalogueEntry {
  readonly name: string;
  /** Translated. Without an introduction, the name. */
  readonly title: string;
  readonly about?: string;
}

export interface ToolEntry extends CatalogueEntry {
  readonly scope: ToolScope;
  readonly defaultPermission: ToolPermission;
  readonly execution: 'backend' | 'frontend';
}

export interface SkillEntry extends CatalogueEntry {
  readonly scope: 'GENERAL' | 'SPECIFIED';
  readonly tools: readonly string[];
}

/** What a user may know of an employee, translated. */
export interface EmployeeProfile {
  readonly username: string;
  readonly nickname: string;
  readonly position?: string;
  readonly bio?: string;
  readonly greeting?: string;
  readonly avatar?: string;
  /** The enabled models that it may use, the default first. */
  readonly models: readonly ModelRef[];
}

export interface EmployeeEntry extends EmployeeProfile {
  readonly enabled: boolean;
  readonly skills: readonly string[];
  /** Its own tools, with an administrator's changes applied. */
  readonly tools: readonly {
    readonly name: string;
    readonly scope: ToolScope;
    readonly permission: ToolPermission;
  }[];
}

/** What the app offers. Only `listEmployeesFor` checks who is asking: keep the rest for administrators. */
export interface AICatalogue {
  listTools(locale?: string): ToolEntry[];
  listSkills(locale?: string): SkillEntry[];
  /** The enabled models, without their services' options. */
  listModels(): ModelRef[];
  listEmployees(locale?: string): Promise<EmployeeEntry[]>;
  /** The enabled employees that this user may use, in the user's locale. */
  listEmployeesFor(actor: AgentActor): Promise<EmployeeProfile[]>;
  /** Stores the change, which holds from the next run or resume. `INVALID_REQUEST` for a tool that is not CUSTOM. */
  updateEmployee(username: string, changes: EmployeeSettings): Promise<void>;
}

export const aiCatalogueToken: ServiceToken<AICatalogue> = createServiceToken('@deputykit/ai-catalogue');

import type {
  EmployeesManager,
  Logger,
  ServiceContainer,
  SkillsManager,
  ToolsManager,
} from '@deputykit/tool-sdk';
import type { ModelRegistry } from '../models/model-registry.js';
import type { Store } from '../persistence/store.js';
import type { LiveRuns } from '../run/live-runs.js';
import type { AgentAppOptions } from './agent-app.js';
import type { Limits } from './limits.js';

/** What the parts of one app share. */
export interface AppServices {
  readonly options: AgentAppOptions;
  readonly container: ServiceContainer;
  readonly logger: Logger;
  readonly limits: Limits;
  readonly store: Store;
  readonly models: ModelRegistry;
  readonly tools: ToolsManager;
  readonly skills: SkillsManager;
  readonly employees: EmployeesManager;
  readonly liveRuns: LiveRuns;
  /** The server's. */
  readonly timezone: string;
}

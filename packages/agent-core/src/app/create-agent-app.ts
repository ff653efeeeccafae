import { ProviderLifecycle, ServiceContainer, type ServiceProvider } from '@deputykit/service-container';
import {
  EmployeesManager,
  employeesManagerToken,
  loggerToken,
  SkillsManager,
  skillsManagerToken,
  ToolsManager,
  toolsManagerToken,
  type Logger,
} from '@deputykit/tool-sdk';
import { agentServiceFactoryToken } from '../agent/agent-service-factory.js';
import { createFactory } from '../agent/create-factory.js';
import { formFiller, suggestions } from '../built-in/frontend-tools.js';
import { dispatchTask, listEmployees } from '../built-in/sub-agents.js';
import { aiCatalogueToken } from '../catalogue/ai-catalogue.js';
import { createCatalogue } from '../catalogue/create-catalogue.js';
import { serverTimezone } from '../context/time-zone.js';
import { aiConversationsManagerToken } from '../conversations/ai-conversations-manager.js';
import { createConversationsManager } from '../conversations/create-conversations-manager.js';
import { ModelRegistry } from '../models/model-registry.js';
import { Store } from '../persistence/store.js';
import { LiveRuns } from '../run/live-runs.js';
import { aiUsageManagerToken } from '../usage/ai-usage-manager.js';
import { createUsageManager } from '../usage/create-usage-manager.js';
import type { AgentApp, AgentAppOptions } from './agent-app.js';
import type { AppServices } from './app-services.js';
import { checkAppOptions } from './check-app-options.js';
import { reportEmployees } from './report-employees.js';
import { userDirectoryToken } from './user-directory.js';

const consoleLogger: Logger = {
  debug() {},
  info() {},
  warn: (details, message) => console.warn(message, details),
  error: (details, message) => console.error(message, details),
};

/** Checks the options, runs the migrations and starts the providers. A failed start frees what it had opened. */
export async function createAgentApp(options: AgentAppOptions): Promise<AgentApp> {
  const app = createServices(options);
  const { providers = [] } = options;
  // The last provider is the first to shut down, so runs end while every service still works.
  const lifecycle = new ProviderLifecycle(app.container, [
    coreProvider(app),
    ...providers,
    { boot: () => reportEmployees(app), shutdown: () => stopRuns(app) },
  ]);
  await lifecycle.start();
  return { container: app.container, shutdown: () => lifecycle.shutdown() };
}

function createServices(options: AgentAppOptions): AppServices {
  const limits = checkAppOptions(options);
  const {
    logger = consoleLogger,
    container = new ServiceContainer(),
    llmProviders = {},
    llmServices = {},
  } = options;
  const tools = new ToolsManager(logger);
  return {
    options,
    container,
    logger,
    limits,
    store: new Store(options.persistence, limits.historyCacheBytes),
    models: new ModelRegistry(llmProviders, llmServices, logger),
    tools,
    skills: new SkillsManager(logger),
    employees: new EmployeesManager(logger, tools),
    liveRuns: new LiveRuns(),
    timezone: serverTimezone(),
  };
}

function coreProvider(app: AppServices): ServiceProvider {
  const { options, store } = app;
  return {
    async register(container) {
      container
        .instance(loggerToken, app.logger)
        .instance(userDirectoryToken, options.users)
        .instance(toolsManagerToken, app.tools)
        .instance(skillsManagerToken, app.skills)
        .instance(employeesManagerToken, app.employees)
        .instance(agentServiceFactoryToken, createFactory(app))
        .instance(aiConversationsManagerToken, createConversationsManager(app))
        .instance(aiUsageManagerToken, createUsageManager(app))
        .instance(aiCatalogueToken, createCatalogue(app));
      app.tools.registerTools([suggestions, formFiller, listEmployees, dispatchTask]);
      app.tools.registerTools(options.tools ?? []);
      app.skills.registerSkills(options.skills ?? []);
      app.employees.registerEmployees(options.employees ?? []);
      if (options.migrate !== false) await store.persistence.migrate();
    },
    shutdown: () => store.persistence.close(),
  };
}

async function stopRuns({ options: { providers = [] }, liveRuns, logger }: AppServices): Promise<void> {
  const drained = await Promise.allSettled(providers.map(async (provider) => provider.drain?.()));
  for (const outcome of drained) {
    if (outcome.status === 'rejected') logger.error({ err: outcome.reason }, 'A provider failed to drain.');
  }
  await liveRuns.close();
}

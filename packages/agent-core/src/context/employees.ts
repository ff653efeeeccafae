import type { AgentActor, AIEmployee } from '@deputykit/tool-sdk';
import type { AppServices } from '../app/app-services.js';
import { mayUseEmployee } from '../app/host-rules.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import type { EmployeeSettings } from '../persistence/conversation-persistence.js';

/** An employee with an administrator's changes applied. */
export interface CurrentEmployee extends AIEmployee {
  readonly enabled: boolean;
}

function applySettings(
  { tools }: AppServices,
  employee: AIEmployee,
  settings: EmployeeSettings = {},
): CurrentEmployee {
  const isCustom = ({ name }: { name: string }): boolean => tools.get(name)?.scope === 'CUSTOM';
  return {
    ...employee,
    enabled: settings.enabled ?? true,
    ...(settings.tools && {
      tools: [
        ...(employee.tools ?? []).filter((tool) => !isCustom(tool)),
        ...settings.tools.filter(isCustom),
      ],
    }),
  };
}

export async function loadEmployees(app: AppServices): Promise<CurrentEmployee[]> {
  const settings = await app.store.persistence.getEmployeeSettings();
  return app.employees
    .list()
    .map((employee) => applySettings(app, employee, settings.get(employee.username)));
}

async function isUsable(app: AppServices, actor: AgentActor, employee: CurrentEmployee): Promise<boolean> {
  return employee.enabled && mayUseEmployee(app, actor, employee);
}

export async function loadUsableEmployees(app: AppServices, actor: AgentActor): Promise<CurrentEmployee[]> {
  const employees = await loadEmployees(app);
  const usable = await Promise.all(employees.map((employee) => isUsable(app, actor, employee)));
  return employees.filter((_, index) => usable[index]);
}

export async function loadEmployee(app: AppServices, username: string): Promise<CurrentEmployee | undefined> {
  const employee = app.employees.get(username);
  return (
    employee &&
    applySettings(app, employee, (await app.store.persistence.getEmployeeSettings(username)).get(username))
  );
}

export async function loadUsableEmployee(
  app: AppServices,
  actor: AgentActor,
  username: string,
): Promise<CurrentEmployee> {
  const employee = await loadEmployee(app, username);
  if (!employee)
    throw new AgentServiceError('CONFIGURATION_ERROR', `The employee "${username}" is no longer registered.`);
  if (await isUsable(app, actor, employee)) return employee;
  throw new AgentServiceError(
    'NOT_FOUND',
    `The employee "${username}" is disabled, or not available to this user.`,
  );
}

import type { EmployeeEntry, EmployeeSettings, ToolEntry } from '@deputykit/agent-core';
import { AGENTS, api } from '../api.js';
import { t } from '../i18n.js';
import { Alert, useTask } from '../ui.js';

interface Props {
  employee: EmployeeEntry;
  tools: ToolEntry[];
  onChange(): Promise<unknown>;
}

/** An administrator sets only CUSTOM tools. The permission of any other is fixed in its code. */
export function EmployeeCard({ employee, tools, onChange }: Props) {
  const { username, nickname, position, enabled } = employee;
  const task = useTask();
  const save = (changes: EmployeeSettings) =>
    task.run(() => api(`${AGENTS}/admin/employees/${username}`, 'PATCH', changes).then(() => onChange()));

  function setPermission(name: string, permission: string): void {
    const others = employee.tools.filter((tool) => tool.scope === 'CUSTOM' && tool.name !== name);
    const kept = permission === 'OFF' ? others : [...others, { name, permission }];
    void save({ tools: kept.map((tool) => ({ name: tool.name, autoCall: tool.permission === 'ALLOW' })) });
  }

  return (
    <section className="card rows" aria-label={nickname}>
      <div>
        <span>
          <strong>{nickname}</strong>
          <small>{position}</small>
        </span>
        <input
          type="checkbox"
          role="switch"
          aria-label={t('Enabled')}
          checked={enabled}
          onChange={() => save({ enabled: !enabled })}
        />
      </div>
      {tools
        .filter(({ scope }) => scope === 'CUSTOM')
        .map(({ name, title }) => (
          <label key={name}>
            <span>{title}</span>
            <select
              value={employee.tools.find((tool) => tool.name === name)?.permission ?? 'OFF'}
              onChange={({ target }) => setPermission(name, target.value)}
            >
              <option value="OFF">{t('Off')}</option>
              <option value="ASK">{t('Asks first')}</option>
              <option value="ALLOW">{t('Runs at once')}</option>
            </select>
          </label>
        ))}
      <Alert error={task.error} />
    </section>
  );
}

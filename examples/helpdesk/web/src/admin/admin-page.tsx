import type { EmployeeEntry, ToolEntry } from '@deputykit/agent-core';
import { AGENTS, useRows } from '../api.js';
import { t } from '../i18n.js';
import { Page } from '../shell/page.js';
import { Loaded } from '../ui.js';
import { EmployeeCard } from './employee-card.js';
import { UsageChart } from './usage-chart.js';

const SCOPES = { GENERAL: 'Every employee', SPECIFIED: 'Where named', CUSTOM: 'Set above' } as const;

export function AdminPage() {
  const tools = useRows<ToolEntry>(`${AGENTS}/admin/tools`);
  const employees = useRows<EmployeeEntry>(`${AGENTS}/admin/employees`);
  return (
    <Page title={t('Administration')}>
      <div className="scroll">
        <div className="column wide">
          <Loaded from={tools}>
            {(allTools) => (
              <>
                <h2>{t('Usage in the last 7 days')}</h2>
                <UsageChart />

                <h2>{t('AI employees')}</h2>
                <div className="pairs">
                  <Loaded from={employees}>
                    {(rows) =>
                      rows.map((row) => (
                        <EmployeeCard
                          key={row.username}
                          employee={row}
                          tools={allTools}
                          onChange={employees.mutate}
                        />
                      ))
                    }
                  </Loaded>
                </div>

                <h2>{t('Tools')}</h2>
                <ul className="card rows">
                  {allTools.map(({ name, title, about, scope, defaultPermission, execution }) => (
                    <li key={name}>
                      <span>
                        <strong>{title}</strong> <code>{name}</code>
                        <small>{about}</small>
                      </span>
                      <span className="end">
                        <span className={`badge ${execution === 'frontend' ? '' : defaultPermission}`}>
                          {t(
                            execution === 'frontend'
                              ? 'In the browser'
                              : defaultPermission === 'ASK'
                                ? 'Asks first'
                                : 'Runs at once',
                          )}
                        </span>
                        <small>{t(SCOPES[scope])}</small>
                      </span>
                    </li>
                  ))}
                </ul>
              </>
            )}
          </Loaded>
        </div>
      </div>
    </Page>
  );
}

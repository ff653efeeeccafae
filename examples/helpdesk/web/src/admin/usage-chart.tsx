import type { UsageTotal } from '@deputykit/agent-core';
import { ChartColumn } from 'lucide-react';
import { AGENTS, useRows } from '../api.js';
import { language, t } from '../i18n.js';
import { Empty, Loaded } from '../ui.js';

const TOTALS = [
  ['modelCalls', 'Model calls'],
  ['inputTokens', 'Input tokens'],
  ['outputTokens', 'Output tokens'],
] as const;

/** Usage is summed by UTC day. */
function lastSevenDays(): string[] {
  return [6, 5, 4, 3, 2, 1, 0].map((ago) =>
    new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10),
  );
}

export function UsageChart() {
  const days = lastSevenDays();
  const usage = useRows<UsageTotal>(`${AGENTS}/admin/usage?groupBy=day&from=${days[0]}`, 10_000);
  return (
    <div className="card usage">
      <Loaded from={usage}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty
              icon={ChartColumn}
              title={t('No usage yet')}
              hint={t('Every model call is counted here.')}
            />
          ) : (
            <>
              <dl>
                {TOTALS.map(([key, text]) => (
                  <div key={key}>
                    <dt className={key}>{t(text)}</dt>
                    <dd>{rows.reduce((sum, row) => sum + (row[key] ?? 0), 0).toLocaleString(language)}</dd>
                  </div>
                ))}
              </dl>
              <Bars days={days} rows={rows} />
            </>
          )
        }
      </Loaded>
    </div>
  );
}

function Bars({ days, rows }: { days: string[]; rows: UsageTotal[] }) {
  const most = Math.max(1, ...rows.map((row) => row.totalTokens ?? 0));
  return (
    <ol className="bars" aria-label={t('Tokens per day')}>
      {days.map((day) => {
        const row = rows.find((other) => other.day === day);
        return (
          <li key={day}>
            <time>{new Date(day).toLocaleDateString(language, { weekday: 'short', timeZone: 'UTC' })}</time>
            {(['inputTokens', 'outputTokens'] as const).map((key) => (
              <span key={key} className={key} style={{ height: `${((row?.[key] ?? 0) / most) * 70}%` }} />
            ))}
            <small>{(row?.totalTokens ?? 0).toLocaleString(language, { notation: 'compact' })}</small>
          </li>
        );
      })}
    </ol>
  );
}

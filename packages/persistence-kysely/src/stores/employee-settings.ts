import type { EmployeeSettings } from '@deputykit/agent-core';
import { employeeSettings } from '../schema/tables.js';
import { conditions } from '../sql/conditions.js';
import type { Database } from '../sql/database.js';
import { checkName, readText } from '../sql/values.js';

export async function getEmployeeSettings(
  db: Database,
  username?: string,
): Promise<Map<string, EmployeeSettings>> {
  const where = conditions({ 'username = ?': username });
  const rows = await db.select(
    `select * from ${db.table(employeeSettings)} where ${where.text}`,
    where.values,
  );
  return new Map(
    rows.map((row) => [
      readText(row.username),
      {
        ...(row.enabled !== null && { enabled: Number(row.enabled) === 1 }),
        ...(row.tools !== null && { tools: JSON.parse(readText(row.tools)) }),
      },
    ]),
  );
}

export async function updateEmployeeSettings(
  db: Database,
  username: string,
  { enabled, tools }: EmployeeSettings,
): Promise<void> {
  const row = { username: checkName('employee name', username), enabled: null, tools: null };
  await db.insert(employeeSettings, [row], 'keep');
  await db.run(
    `update ${db.table(employeeSettings)} set enabled = coalesce(?, enabled), tools = coalesce(?, tools)
     where username = ?`,
    [enabled === undefined ? null : Number(enabled), tools ? JSON.stringify(tools) : null, username],
  );
}

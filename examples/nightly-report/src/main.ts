import { startApp } from './app.js';
import { runAlone } from './run-alone.js';
import { runOnWorkers } from './run-on-workers.js';
import { dayBefore, dialect, REGIONS, TIMEZONE } from './settings.js';
import { openShop, prepareShop } from './shop.js';

const now = new Date();
const day = dayBefore(now);
const shop = openShop();
await prepareShop(shop, day);

const app = await startApp(shop, 0);
try {
  console.log(`Reports for ${day} (${TIMEZONE}). Model: ${app.model}`);
  await (dialect === 'postgres' ? runOnWorkers : runAlone)(app, now);

  // What was done is judged from the business data, not from how the runs ended.
  const reports = await shop
    .selectFrom('sample_reports')
    .selectAll()
    .where('day', '=', day)
    .orderBy('region')
    .execute();
  for (const { region, orders, cents, summary, worker } of reports)
    console.log(
      `${region}: ${orders} orders, ${(cents / 100).toFixed(2)} EUR. ${summary} [process ${worker}]`,
    );
  if (reports.length < REGIONS.length) process.exitCode = 1;
} finally {
  await app.shutdown();
  await shop.destroy();
}

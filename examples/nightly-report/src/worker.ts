// One worker. With --schedule it also has the reports written every night at 02:00.
import { taskQueueToken } from '@deputykit/worker';
import { reportBot } from './access.js';
import { startApp } from './app.js';
import { reportTask } from './report-task.js';
import { dialect, REGIONS, TIMEZONE } from './settings.js';
import { openShop } from './shop.js';

if (dialect !== 'postgres') throw new Error('A worker needs a PostgreSQL URL in REPORT_DATABASE.');
const shop = openShop();
const app = await startApp(shop, 1);

if (process.argv.includes('--schedule')) {
  for (const region of REGIONS) {
    await app.container.resolve(taskQueueToken).schedule(reportTask, {
      id: `report-${region}`,
      cron: '0 2 * * *',
      timezone: TIMEZONE,
      userId: reportBot.id,
      input: { region },
    });
  }
}

// Shutdown lets a running report finish, or hands it back for another worker.
const stopped = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
console.log(`Worker ${process.pid} is ready. Model: ${app.model}`);
process.send?.('ready');
await stopped;
await app.shutdown();
await shop.destroy();

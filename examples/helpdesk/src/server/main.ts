import { serve } from '@hono/node-server';
import { describeModel } from '../agents/model.js';
import { addPastRefunds } from '../business/sample-data.js';
import { openHelpdesk } from '../helpdesk.js';
import { createSite } from './site.js';

const helpdesk = await openHelpdesk(process.env.HELPDESK_DATA || 'data');
await addPastRefunds(helpdesk.db);
console.log(describeModel(helpdesk.model));

const server = serve(
  { fetch: createSite(helpdesk).fetch, hostname: '127.0.0.1', port: Number(process.env.PORT || 3000) },
  ({ port }) => console.log(`The helpdesk is at http://127.0.0.1:${port}`),
);

server.on('error', (error) => {
  console.error(`${error.message}. Set PORT to use another port.`);
  void stop(1);
});
process.on('SIGINT', () => stop(0));
process.on('SIGTERM', () => stop(0));

async function stop(exitCode: number): Promise<void> {
  server.close();
  await helpdesk.app.shutdown();
  process.exit(exitCode);
}

import { AgentServiceError, type AgentActor, type AgentRuntime } from '@deputykit/agent-core';
import { findActor } from '../business/staff.js';
import { openHelpdesk, type Helpdesk } from '../helpdesk.js';
import { logger } from '../logger.js';

interface Step extends Helpdesk {
  readonly actor: AgentActor;
  readonly runtime: AgentRuntime;
}

/** Opens the helpdesk in the folder that main.ts passes, acts as Ada, and shuts down. */
export async function runStep(step: (context: Step) => Promise<void>): Promise<void> {
  const helpdesk = await openHelpdesk(process.argv[2]!);
  try {
    await step({ ...helpdesk, actor: findActor('ada')!, runtime: { logger } });
  } catch (error) {
    if (!AgentServiceError.isInstance(error)) throw error;
    console.error(`\nThe run failed with ${error.code}: ${error.rootMessage}`);
    process.exitCode = 1;
  } finally {
    await helpdesk.app.shutdown();
  }
}

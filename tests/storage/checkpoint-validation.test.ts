import { DatabaseCheckpointSaver, type CheckpointStore } from '@deputykit/agent-core';
import { deltaChannelHistoryTests, validate } from '@langchain/langgraph-checkpoint-validation';
import * as vitest from 'vitest';
import { createDatabase, type TestDatabase } from '../support/connect.js';
import { dialects } from '../support/databases.js';

// LangGraph's own suite for checkpointers. It takes the runner's functions from globals.
const { describe, it, expect, beforeAll, beforeEach, afterAll, afterEach } = vitest;
Object.assign(globalThis, { describe, it, expect, beforeAll, beforeEach, afterAll, afterEach });

for (const dialect of dialects) {
  let database: TestDatabase;
  let store: CheckpointStore;
  beforeAll(async () => {
    database = await createDatabase(dialect);
    const persistence = database.persistence();
    await persistence.migrate();
    store = persistence.checkpoints;
  });
  afterAll(() => database.drop());

  const initializer = {
    checkpointerName: `DatabaseCheckpointSaver on ${dialect}`,
    createCheckpointer: () => new DatabaseCheckpointSaver(store),
    async destroyCheckpointer() {
      for (const { threadId } of await store.list({})) await store.deleteThread(threadId);
    },
  };
  validate(initializer);
  deltaChannelHistoryTests(initializer);
}

import { DatabaseCheckpointSaver } from '@deputykit/agent-core';
import { Annotation, Command, interrupt, START, StateGraph } from '@langchain/langgraph';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { dialects, freshDatabase, type TestDatabase } from '../support/databases.js';

const State = Annotation.Root({
  file: Annotation<Uint8Array>,
  answer: Annotation<string>,
  note: Annotation<string>,
});
const file = new Uint8Array([0, 255, 7]);
const thread = { configurable: { thread_id: 'review' } };

/** A graph with a pause inside a subgraph, on a connection of its own. */
async function openGraph(database: TestDatabase) {
  const persistence = database.persistence();
  await persistence.migrate();
  const ask = new StateGraph(State)
    .addNode('ask', () => ({ answer: interrupt<string, string>('Publish?') }))
    .addEdge(START, 'ask');
  return new StateGraph(State)
    .addNode('draft', () => ({ note: 'drafted' }))
    .addNode('review', ask.compile())
    .addEdge(START, 'draft')
    .addEdge('draft', 'review')
    .compile({ checkpointer: new DatabaseCheckpointSaver(persistence.checkpoints) });
}

describe.each(dialects)("a host's own graph on %s", (dialect) => {
  it('resumes a pause on another connection', async () => {
    const database = await freshDatabase(dialect);
    await (await openGraph(database)).invoke({ file }, thread);
    const later = await openGraph(database);
    expect(await later.invoke(new Command({ resume: 'yes' }), thread)).toEqual({
      file,
      note: 'drafted',
      answer: 'yes',
    });
  });

  it('keeps the values of two branches apart, and stores an unchanged value once', async () => {
    const database = await freshDatabase(dialect);
    const graph = await openGraph(database);
    await graph.invoke({ file }, thread);
    const { config } = await graph.getState(thread);
    const copiesOfFile = async () =>
      (
        await sql`select 1 from deputy_checkpoint_values where value like '%Uint8Array%'`.execute(
          database.connect(),
        )
      ).rows;
    const before = await copiesOfFile();
    const left = await graph.updateState(config, { note: 'left' }, 'draft');
    const right = await graph.updateState(config, { note: 'right' }, 'draft');
    expect((await graph.getState(left)).values).toEqual({ file, note: 'left' });
    expect((await graph.getState(right)).values).toEqual({ file, note: 'right' });
    expect(await copiesOfFile()).toHaveLength(before.length);
  });
});

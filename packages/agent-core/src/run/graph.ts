import { AsyncLocalStorageProviderSingleton } from '@langchain/core/singletons';
// The root entry switches on AsyncLocalStorage for the whole process, which slows every promise.
import { Annotation, END, GraphInterrupt, START, StateGraph } from '@langchain/langgraph/web';
import type { Run } from './run.js';
import { RunSaver, threadConfig } from './run-saver.js';
import { step } from './step.js';

/** Keeps a graph that the host is running, and any that a tool runs, from sharing a thread or saver with ours. */
function isolated<T>(work: () => T): T {
  return AsyncLocalStorageProviderSingleton.getInstance().run(undefined, work);
}

/** The state is only a cursor. Content stays out of it, and out of errors, since LangSmith tracing would send both. */
function buildGraph() {
  return new StateGraph(Annotation.Root({ head: Annotation<number>, done: Annotation<boolean> }))
    .addNode('step', async (_state, config) => {
      const { run } = config.context as { run: Run };
      try {
        await isolated(() => step(run));
      } catch (error) {
        throw new Error(run.control.fail(error).code);
      }
      const interrupt = run.outcome?.interrupt;
      if (interrupt) throw new GraphInterrupt([{ id: interrupt.id, value: interrupt.id }]);
      return { head: run.journal.conversation.head, done: run.outcome !== undefined };
    })
    .addEdge(START, 'step')
    .addConditionalEdges('step', ({ done }) => (done ? END : 'step'));
}

let graph: ReturnType<typeof buildGraph> | undefined;

/** Takes steps until the run pauses or completes. Every entry starts with fresh input: the journal knows the position. */
export async function runGraph(run: Run): Promise<void> {
  const compiled = (graph ??= buildGraph()).compile({ checkpointer: new RunSaver(run) });
  await isolated(() =>
    compiled.invoke(
      { head: run.journal.conversation.head, done: false },
      // Model calls are counted in the run's record, because this limit starts over on a resume.
      {
        ...threadConfig(run.sessionId),
        context: { run },
        durability: 'sync',
        recursionLimit: Number.MAX_SAFE_INTEGER,
      },
    ),
  );
}

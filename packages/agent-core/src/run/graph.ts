import { Runnable, type RunnableConfig } from '@langchain/core/runnables';
import { AsyncLocalStorageProviderSingleton } from '@langchain/core/singletons';
// LangGraph's root entry would switch on AsyncLocalStorage for the whole process, which slows every promise.
import { LastValue } from '@langchain/langgraph/channels';
import { Channel, Pregel } from '@langchain/langgraph/pregel';
import { GraphInterrupt } from '@langchain/langgraph/web';
import type { Run } from './run.js';
import { RunSaver, threadConfig } from './run-saver.js';
import { step } from './step.js';

/** The graph's whole state. Content stays out of it, and out of errors, since LangSmith tracing would send both. */
interface Cursor {
  readonly head: number;
}

/** Keeps a graph that the host is running, and any that a tool runs, from sharing a thread or saver with ours. */
function isolated<T>(work: () => T): T {
  return AsyncLocalStorageProviderSingleton.getInstance().run(undefined, work);
}

/** The only node. Writing to `next` triggers it again; writing to `end` stops the graph. */
class StepNode extends Runnable<Cursor, void> {
  lc_namespace = ['deputykit'];

  constructor(
    private readonly run: Run,
    private readonly saver: RunSaver,
  ) {
    super();
  }

  async invoke(_cursor: Cursor, config?: Partial<RunnableConfig>): Promise<void> {
    const { run } = this;
    try {
      await isolated(async () => {
        do await step(run);
        while (!run.outcome && (await this.saver.advance({ next: cursorOf(run) })));
      });
    } catch (error) {
      throw new Error(run.control.fail(error).code);
    }
    const interrupt = run.outcome?.interrupt;
    if (interrupt) throw new GraphInterrupt([{ id: interrupt.id, value: interrupt.id }]);
    await Channel.writeTo([run.outcome ? 'end' : 'next']).invoke(cursorOf(run), config);
  }
}

function cursorOf({ journal }: Run): Cursor {
  return { head: journal.conversation.head };
}

/**
 * Takes steps until the run pauses or completes. Every entry starts with fresh input: the journal knows the position.
 * It uses `Pregel` directly, since a `StateGraph` adds a start step and a routing runnable to every run.
 */
export async function runGraph(run: Run): Promise<void> {
  const saver = new RunSaver(run);
  const graph = new Pregel({
    nodes: { step: Channel.subscribeTo('next').pipe(new StepNode(run, saver)) },
    channels: { next: new LastValue<Cursor>(), end: new LastValue<Cursor>() },
    inputChannels: 'next',
    outputChannels: 'end',
    checkpointer: saver,
  });
  // Model calls are counted in the run's record, because LangGraph's own limit starts over on a resume.
  const config = {
    ...threadConfig(run.sessionId),
    durability: 'sync',
    recursionLimit: Number.MAX_SAFE_INTEGER,
  } as const;
  await isolated(() => graph.invoke(cursorOf(run), config));
}

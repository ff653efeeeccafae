// A plugin whose folder has its own copies of every package that it imports.
import { AgentServiceError } from '@deputykit/agent-core';
import {
  AIResourceRegistrar,
  createServiceToken,
  defineTools,
  ExposedError,
  type ToolsManager,
} from '@deputykit/tool-sdk';
import { z } from 'zod';

export { AgentServiceError, ExposedError };
export { BaseMessage } from '@langchain/core/messages';
export { MemorySaver } from '@langchain/langgraph';

const stockToken = createServiceToken<Map<string, number>>('@shop/stock');

export const takeStock = defineTools({
  definition: {
    name: 'take-stock',
    description: 'Take an item from stock.',
    schema: z.object({ item: z.string().describe('Its code.'), count: z.number().default(1) }),
  },
  dependencies: { stock: stockToken },
  invoke({ deps: { stock } }, { item, count }) {
    if (!stock.has(item)) throw new ExposedError(`There is no ${item}.`);
    stock.set(item, stock.get(item)! - count);
    return { status: 'success', content: stock.get(item) };
  },
});

export class StockPlugin extends AIResourceRegistrar {
  protected override async registerTools(manager: ToolsManager): Promise<void> {
    manager.registerTools(takeStock);
  }
}

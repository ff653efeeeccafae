import { describe, expect, it } from 'vitest';
import { mockProviders, modelOf, say, type Mode, type ServiceName } from './mocked-providers.js';

const QUERIES = ['weather in Oslo', 'weather in Rome'];

async function search(service: ServiceName, mode: Mode) {
  const { mock, bodies, restart } = await mockProviders();
  const call = { name: 'subAgentWebSearch', arguments: JSON.stringify({ query: QUERIES }) };
  mock.on({ hasToolResult: true }, { content: 'Pack a coat.' });
  mock.on({ userMessage: 'Oslo' }, { content: 'Snow in Oslo.', webSearches: ['Oslo'] });
  mock.on({ userMessage: 'Rome' }, { content: 'Sun in Rome.', webSearches: ['Rome'] });
  mock.on({}, { toolCalls: [call] });
  const result = await say(await restart(modelOf(service), { webSearch: true }), mode, 'What do I pack?');
  return { result, searches: bodies.slice(1, -1), lastRequest: JSON.stringify(bodies.at(-1)) };
}

describe.each(['invoke', 'stream'] as const)('%s', (mode) => {
  it.each([
    ['responses', { type: 'web_search' }],
    ['anthropic', { type: 'web_search_20250305', name: 'web_search' }],
    ['google', { googleSearch: {} }],
  ] as const)("searches through the provider's own tool on %s", async (service, tool) => {
    const { result, searches, lastRequest } = await search(service, mode);
    expect(searches).toMatchObject([{ tools: [tool] }, { tools: [tool] }]);
    expect(JSON.stringify(searches)).not.toContain('What do I pack?');
    expect(lastRequest).toMatch(/Snow in Oslo.*Sun in Rome/);
    expect(result).toMatchObject({ message: { content: 'Pack a coat.' }, usage: { modelCalls: 4 } });
  });

  it.each(['chat', 'compatible'] as const)(
    'says that %s has no search, and asks it nothing',
    async (service) => {
      const { searches, lastRequest } = await search(service, mode);
      expect(searches).toEqual([]);
      expect(lastRequest).toMatch(new RegExp(`${service}/.*has no search tool`));
    },
  );
});

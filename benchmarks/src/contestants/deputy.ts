import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { lookupTool, say, startDeputy } from '../deputy-app.ts';
import { joinText, lookup, type Contestant } from '../workload.ts';

/** Unlike the others, it makes a new agent for every turn, as a server would for every request. */
export const contestant: Contestant = async ({ baseURL, file, runTool }) => {
  const deputy = await startDeputy(baseURL, {
    persistence: sqlitePersistence(file),
    tools: [lookupTool(lookup.name, 'ALLOW', runTool)],
  });
  return async () => {
    const sessionId = await deputy.begin();
    return async (text, stream) => {
      const agent = await deputy.agent(sessionId);
      if (!stream) return (await agent.invoke(say(text))).message!.content;
      return joinText(agent.stream(say(text)), (event) => (event.type === 'content' ? event.content : ''));
    };
  };
};

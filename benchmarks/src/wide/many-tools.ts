import { sqlitePersistence } from '@deputykit/persistence-kysely/sqlite';
import { actor, lookupTool, runtime, say, startDeputy } from '../deputy-app.ts';
import { cpuPer, wideCase } from '../wide-case.ts';
import { INSTRUCTIONS, QUESTION } from '../workload.ts';

wideCase(async ({ baseURL, file }) => {
  const names = ['lookup', ...Array.from({ length: 499 }, (_, index) => `tool-${index}`)];
  const skills = Array.from({ length: 100 }, (_, index) => ({
    name: `skill-${index}`,
    description: `What to do in case ${index}.`,
    content: INSTRUCTIONS,
    tools: names.slice(1 + index * 3, 4 + index * 3),
  }));
  const employee = {
    username: 'clerk',
    systemPrompt: INSTRUCTIONS,
    tools: names.map((name) => ({ name })),
    skills: skills.map(({ name }) => name),
  };
  const deputy = await startDeputy(baseURL, {
    persistence: sqlitePersistence(file),
    tools: names.map((name) => lookupTool(name)),
    skills,
    employees: [employee],
  });
  const { sessionId } = await deputy.conversations.create({ userId: actor.id, aiEmployee: employee });
  const turn = async (tools: string[]) =>
    (await deputy.agent(await deputy.begin(), tools)).invoke(say(QUESTION));

  return {
    'create an employee with 500 tools and 100 skills, reads included, CPU ms': await cpuPer(300, () =>
      deputy.factory.createAIEmployee({ username: 'clerk', state: { sessionId }, actor, runtime }),
    ),
    '500 tools registered, 1 offered, CPU ms per turn': await cpuPer(100, () => turn(['lookup'])),
    '500 tools offered, CPU ms per turn': await cpuPer(30, () => turn(names)),
  };
});

import { defineTools, type RegisteredTool, type Tool } from '@deputykit/tool-sdk';
import { z } from 'zod';
import type { FrontendTool, WorkflowTask } from '../agent/agent-options.js';
import { unknownName } from '../errors/unknown-name.js';
import { knowledgeRetrieverToken } from '../knowledge/knowledge-retriever.js';
import { runToken } from '../run/run.js';
import { toRegisteredTool } from '../tools/to-registered-tool.js';
import { frontendManifestTools } from './frontend-tools.js';
import { webSearch } from './web-search.js';

interface Switches {
  readonly skills: boolean;
  readonly webSearch: boolean;
  readonly knowledge: boolean;
  readonly frontendTools: readonly FrontendTool[];
  readonly workflowTask: WorkflowTask | undefined;
}

const getSkill = defineTools({
  defaultPermission: 'ALLOW',
  idempotent: true,
  definition: {
    name: 'getSkill',
    description: 'Load the instructions of a skill, and the tools that come with it.',
    schema: z.object({ skillName: z.string() }),
  },
  dependencies: { run: runToken },
  invoke({ deps }, { skillName }) {
    const { skills, tools } = deps.run.reach;
    const skill = skills.find(({ name }) => name === skillName);
    if (!skill)
      return {
        status: 'error',
        content: unknownName(
          'skill',
          skillName,
          skills.map(({ name }) => name),
        ),
      };
    return {
      status: 'success',
      content: {
        name: skill.name,
        content: skill.content,
        tools: skill.tools?.filter((name) => tools.has(name)),
      },
    };
  },
});

const retrieveKnowledge = defineTools({
  defaultPermission: 'ALLOW',
  idempotent: true,
  definition: {
    name: 'knowledge-base-retrieve',
    description: 'Search your knowledge bases for passages about something.',
    schema: z.object({ query: z.string().min(1).max(2000) }),
  },
  dependencies: { run: runToken, retriever: knowledgeRetrieverToken },
  async invoke({ deps: { run, retriever }, actor, runtime: { signal } }, { query }) {
    const knowledgeBases = run.employee?.knowledgeBases ?? [];
    return { status: 'success', content: await retriever.retrieve({ query, actor, knowledgeBases, signal }) };
  },
});

function workflowTaskOutput(task: WorkflowTask): Tool {
  return defineTools({
    defaultPermission: 'ALLOW',
    definition: {
      name: 'aiEmployeeWorkflowTaskOutput',
      description: 'Hand in the output of your task. Call it once, when the task is done.',
      schema: task.schema,
    },
    async invoke(ctx, output) {
      await task.receive(output, ctx);
      return { status: 'success', content: 'The output was received.' };
    },
  });
}

/** The tools that are outside the registry, each under its own switch. */
export function systemTools(on: Switches): RegisteredTool[] {
  const tools: Tool[] = [
    ...(on.skills ? [getSkill] : []),
    ...(on.webSearch ? [webSearch] : []),
    ...(on.knowledge ? [retrieveKnowledge] : []),
    ...(on.workflowTask ? [workflowTaskOutput(on.workflowTask)] : []),
    ...(on.frontendTools.length > 0 ? frontendManifestTools(on.frontendTools) : []),
  ];
  return tools.map(toRegisteredTool);
}

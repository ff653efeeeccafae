import { defineTools, type Tool } from '@deputykit/tool-sdk';
import { z } from 'zod';
import type { FrontendTool } from '../agent/agent-options.js';
import { findViolations } from '../tools/json-schema.js';

export const BUILT_IN_I18N = { namespace: '@deputykit/agent-core' };

export const suggestions: Tool = defineTools({
  scope: 'GENERAL',
  execution: 'frontend',
  i18n: BUILT_IN_I18N,
  introduction: { title: 'Suggestions', about: 'Offer the user a few options to pick from.' },
  definition: {
    name: 'suggestions',
    description: 'Offer the user a few short options. The result is the one they pick.',
    schema: z.object({ options: z.array(z.string().min(1)).min(1).max(20) }),
  },
});

export const formFiller: Tool = defineTools({
  scope: 'GENERAL',
  execution: 'frontend',
  i18n: BUILT_IN_I18N,
  introduction: { title: 'Form filler', about: 'Fill in a form on the page, without submitting it.' },
  definition: {
    name: 'formFiller',
    description: "Fill in a form on the user's page. It does not submit the form.",
    schema: z.object({
      form: z.string().describe('The id of the form.'),
      data: z.looseObject({}).describe('Values by field name.'),
    }),
  },
});

/** The two tools through which the model reaches whatever the page lists. */
export function frontendManifestTools(manifest: readonly FrontendTool[]): Tool[] {
  const name = z.enum(manifest.map((tool) => tool.name));
  const catalogue = manifest
    .map(
      ({ name, description, inputSchema }) =>
        `- ${name}: ${description}${inputSchema ? ` Arguments: ${JSON.stringify(inputSchema)}` : ''}`,
    )
    .join('\n');
  return [
    defineTools({
      execution: 'frontend',
      definition: {
        name: 'loadFrontendTool',
        description: "Ask the user's page for the details of one of its tools.",
        schema: z.object({ name }),
      },
    }),
    defineTools({
      execution: 'frontend',
      definition: {
        name: 'executeFrontendTool',
        description: `Run a tool on the user's page. The page lists:\n${catalogue}`,
        schema: z.object({ name, args: z.looseObject({}).optional() }).superRefine((call, check) => {
          const schema = manifest.find((tool) => tool.name === call.name)?.inputSchema;
          const message = schema && findViolations(schema, call.args ?? {});
          if (message) check.addIssue({ code: 'custom', path: ['args'], message });
        }),
      },
    }),
  ];
}

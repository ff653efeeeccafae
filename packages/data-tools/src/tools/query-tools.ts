import type { Tool } from '@deputykit/tool-sdk';
import { z } from 'zod';
import type { DataLimits } from '../options.js';
import { aggregateRows } from '../query/aggregate-rows.js';
import { countRows, findRows } from '../query/find-rows.js';
import { defineDataTool } from './define-data-tool.js';
import { collectionShape, filterSchema, pageShape } from './shapes.js';

export function queryTools(limits: DataLimits): Tool[] {
  const rows = { ...collectionShape(), filter: filterSchema() };
  const fields = z.array(z.string()).optional().describe('Default: all.');
  const sort = z
    .array(z.strictObject({ field: z.string(), direction: z.enum(['asc', 'desc']).optional() }))
    .max(16)
    .optional();
  const relation = z.strictObject({
    name: z.string(),
    fields,
    sort,
    limit: z.int().min(1).max(limits.maxRows).optional().describe('Related rows for each row. Default 5.'),
  });
  const aggregate = z.strictObject({
    fn: z.enum(['count', 'sum', 'avg', 'min', 'max']),
    field: z.string().optional().describe('Leave out to count rows.'),
    as: z
      .string()
      .min(1)
      .max(64)
      .optional()
      .describe('Its name in the answer. Default: like sum_amount, or count.'),
  });
  const group = z.strictObject({
    field: z.string(),
    by: z.enum(['day', 'week', 'month']).optional().describe('For a date field.'),
  });

  return [
    defineDataTool({
      name: 'dataSourceQuery',
      description:
        'Read a page of rows from a collection, optionally with related rows. For totals use dataQuery.',
      introduction: { title: 'Query records', about: 'Read the records that you may see.' },
      shape: { ...rows, fields, sort, relations: z.array(relation).max(16).optional(), ...pageShape(limits) },
      answer: findRows,
    }),
    defineDataTool({
      name: 'dataSourceCounting',
      description: 'Count the rows of a collection that match a filter.',
      introduction: { title: 'Count records', about: 'Count the records that you may see.' },
      shape: rows,
      answer: countRows,
    }),
    defineDataTool({
      name: 'dataQuery',
      description:
        'Compute count, sum, avg, min or max over all matching rows, optionally in groups. sort takes names from the answer.',
      introduction: {
        title: 'Summarize records',
        about: 'Compute totals over the records that you may see.',
      },
      shape: {
        ...rows,
        aggregates: z.array(aggregate).min(1).max(32),
        groupBy: z.array(group).max(8).optional(),
        sort,
        ...pageShape(limits),
      },
      answer: aggregateRows,
    }),
  ];
}

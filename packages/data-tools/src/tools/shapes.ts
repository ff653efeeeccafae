import { FILTER_OPERATORS } from '@deputykit/authz-bridge';
import { z } from 'zod';
import type { DataLimits } from '../options.js';

type Optional<T> = z.ZodOptional<z.ZodType<T>>;

export function collectionShape(): { dataSource: Optional<string>; collection: z.ZodString } {
  return {
    dataSource: z.string().optional().describe('Needed only when several data sources have the collection.'),
    collection: z.string(),
  };
}

export function pageShape({
  defaultRows,
  maxRows,
}: DataLimits): Record<'limit' | 'offset', Optional<number>> {
  return {
    limit: z
      .int()
      .min(1)
      .max(maxRows, `At most ${maxRows} rows (maxRows). Page with offset.`)
      .optional()
      .describe(`Default ${defaultRows}.`),
    offset: z
      .int()
      .min(0)
      .max(2 ** 31 - 1)
      .optional(),
  };
}

/**
 * Not every provider takes a recursive schema, so this one spells out an `and` of `or`s and the reverse.
 * Deeper trees pass through it, and `parseFilter` checks the whole.
 */
export function filterSchema(): Optional<object> {
  const scalar = [z.string(), z.number(), z.boolean()] as const;
  const condition = {
    field: z.string().optional(),
    op: z.enum(FILTER_OPERATORS).optional(),
    value: z
      .union(
        [...scalar, z.array(z.union(scalar))],
        'Expected a string, number, boolean or list. For NULL use the op isNull or notNull, with no value.',
      )
      .optional(),
  };
  const listOf = (shape: z.ZodRawShape): z.ZodType =>
    z.array(z.looseObject({ ...condition, ...shape })).optional();
  return z
    .looseObject({ ...condition, and: listOf({ or: listOf({}) }), or: listOf({ and: listOf({}) }) })
    .optional()
    .describe(
      'Either {field, op, value} or {and: [...]} or {or: [...]}. in and notIn take a list; isNull and notNull no value. ' +
        'A date is a period in the user\'s time zone, and eq means within it: "2025-03-30", "2025-03", "today", "yesterday", "last week", "this month", "last 7 days".',
    );
}

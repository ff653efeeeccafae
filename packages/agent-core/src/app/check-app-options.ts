import { z } from 'zod';
import { checkedLater, withMethods } from '../agent/option-shapes.js';
import { checkInput } from '../util/check-input.js';
import type { AgentAppOptions } from './agent-app.js';
import { DEFAULT_LIMITS, type Limits } from './limits.js';

const MAX_TIMER_MS = 2 ** 31 - 1;
const MAY_BE_ZERO = new Set(['subAgentDepth', 'outputRepairs', 'modelRetries', 'modelRetryDelayMs']);

const money = z.number().nonnegative();
const tokens = z.int().nonnegative().optional();

/** Strict, since a misspelt `canDecide` or `budgets` would silently lift a guard. */
const optionsShape = z.strictObject({
  ...checkedLater('llmServices', 'tools', 'skills', 'employees', 'providers', 'container', 'translations'),
  migrate: z.boolean().optional(),
  telemetry: z.strictObject({ recordContent: z.boolean().optional() }).optional(),
  persistence: withMethods('migrate', 'acquire', 'commit'),
  users: withMethods('findActor'),
  logger: withMethods('debug', 'info', 'warn', 'error').optional(),
  llmProviders: z.record(z.string(), z.function()).optional(),
  limits: z
    .strictObject(
      Object.fromEntries(
        Object.keys(DEFAULT_LIMITS).map((name) => [
          name,
          z
            .int()
            .min(MAY_BE_ZERO.has(name) ? 0 : 1)
            .max(MAX_TIMER_MS)
            .optional(),
        ]),
      ),
    )
    .optional(),
  budgets: z.strictObject({ tokensPerRun: tokens, tokensPerUserPerDay: tokens }).optional(),
  prices: z
    .record(
      z.string(),
      z.record(
        z.string(),
        z.strictObject({
          input: money,
          output: money,
          cachedInput: money.optional(),
          cacheWrite: money.optional(),
        }),
      ),
    )
    .optional(),
  canDecide: z.function().optional(),
  canUseEmployee: z.function().optional(),
});

/** Returns the limits in force. */
export function checkAppOptions(options: AgentAppOptions): Limits {
  const { limits = {} } = checkInput(optionsShape, options, 'CONFIGURATION_ERROR');
  return {
    ...DEFAULT_LIMITS,
    ...Object.fromEntries(Object.entries(limits).filter(([, value]) => value !== undefined)),
  };
}

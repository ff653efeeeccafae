import { z } from 'zod';

/** The name of a skill or an employee, in any script. */
export const nameShape: z.ZodString = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,63}$/u, 'Use 1 to 64 letters, digits, "_", "." or "-"');

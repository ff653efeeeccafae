import { authorizationToken, FilterError } from '@deputykit/authz-bridge';
import { defineTools, type Introduction, type Tool } from '@deputykit/tool-sdk';
import { z } from 'zod';
import { catalogueToken } from '../catalogue/catalogue.js';
import { UserCatalogue } from '../catalogue/user-catalogue.js';
import { QueryError } from '../query-error.js';

export const I18N = { namespace: '@deputykit/data-tools' };

interface DataTool<Shape extends z.ZodRawShape> {
  readonly name: string;
  readonly description: string;
  readonly introduction: Introduction;
  readonly shape: Shape;
  answer(catalogue: UserCatalogue, args: z.output<z.ZodObject<Shape>>): Promise<unknown>;
}

/** A read-only tool. Permissions are looked up in each call, so a revoked grant holds at once. */
export function defineDataTool<Shape extends z.ZodRawShape>(tool: DataTool<Shape>): Tool {
  const { name, description, introduction, shape, answer } = tool;
  return defineTools({
    scope: 'SPECIFIED',
    defaultPermission: 'ALLOW',
    idempotent: true,
    i18n: I18N,
    introduction,
    // Strict: were a misspelt `filter` dropped, the answer would be wrong with no sign of it.
    definition: { name, description, schema: z.strictObject(shape) },
    dependencies: { authz: authorizationToken, catalogue: catalogueToken },
    async invoke(ctx, args) {
      try {
        return { status: 'success', content: await answer(await UserCatalogue.open(ctx), args as never) };
      } catch (error) {
        if (error instanceof QueryError || error instanceof FilterError)
          return { status: 'error', content: error.message };
        throw error;
      }
    },
  });
}

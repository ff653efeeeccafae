import {
  fieldRows,
  isNoRows,
  permittedRows,
  scopeFor,
  type Authorization,
  type AuthorizationScope,
  type Filter,
} from '@deputykit/authz-bridge';
import type { AgentContext } from '@deputykit/tool-sdk';
import type { DataLimits, RelationOptions } from '../options.js';
import { QueryError, unknownName } from '../query-error.js';
import { typeGrantFilter } from '../query/type-filter.js';
import type { Catalogue, Collection, Field } from './catalogue.js';

export type DataContext = AgentContext<{ readonly authz: Authorization; readonly catalogue: Catalogue }>;

export interface VisibleField extends Field {
  /** Among the collection's visible rows, those on which it is readable. */
  readonly rows: Filter;
}

/** What one user may read of a collection. */
export interface VisibleCollection {
  readonly collection: Collection;
  readonly rows: Filter;
  readonly fields: ReadonlyMap<string, VisibleField>;
}

export interface VisibleRelation extends RelationOptions {
  readonly name: string;
  readonly target: VisibleCollection;
}

export interface CollectionName {
  readonly dataSource?: string;
  readonly collection: string;
}

/** The catalogue as one user sees it, for one tool call. Every name that the model gives is looked up here. */
export class UserCatalogue {
  readonly limits: DataLimits;
  readonly timezone: string;
  readonly signal: AbortSignal;

  private constructor(
    private readonly ctx: DataContext,
    private readonly scope: AuthorizationScope,
  ) {
    this.limits = ctx.deps.catalogue.limits;
    this.timezone = ctx.state.timezone;
    this.signal = ctx.runtime.signal;
  }

  static async open(ctx: DataContext): Promise<UserCatalogue> {
    return new UserCatalogue(ctx, await scopeFor(ctx.deps.authz, ctx.actor));
  }

  /** A data source in which the user sees nothing is as empty as one that does not exist. */
  async list(dataSource?: string, name?: string): Promise<VisibleCollection[]> {
    const candidates = this.ctx.deps.catalogue.collections.filter(
      (collection) =>
        (dataSource ?? collection.source.name) === collection.source.name &&
        (name ?? collection.name) === collection.name,
    );
    const seen = await Promise.all(candidates.map((collection) => this.authorize(collection)));
    return seen.filter((visible) => visible !== undefined);
  }

  async find({ dataSource, collection }: CollectionName): Promise<VisibleCollection> {
    const found = await this.list(dataSource, collection);
    if (found.length === 1) return found[0]!;
    if (found.length > 1) {
      const sources = found.map((visible) => visible.collection.source.name).join(', ');
      throw new QueryError(
        `Several data sources have "${collection}". Set dataSource to one of: ${sources}.`,
      );
    }
    const all = (await this.list()).map((visible) => visible.collection);
    const names = all.map(({ name, source }) => `${name} (dataSource ${source.name})`);
    throw unknownName('collection', collection, names);
  }

  /** A relation is visible when its collection and both of its keys are. */
  async relations(owner: VisibleCollection, only?: readonly string[]): Promise<VisibleRelation[]> {
    const found = await Promise.all(
      [...owner.collection.relations].map(async ([name, relation]) => {
        if (!owner.fields.has(relation.from) || only?.includes(name) === false) return [];
        const [target] = await this.list(owner.collection.source.name, relation.collection);
        return target?.fields.has(relation.to) ? [{ ...relation, name, target }] : [];
      }),
    );
    return found.flat();
  }

  private async authorize(collection: Collection): Promise<VisibleCollection | undefined> {
    const id = `${collection.source.name}.${collection.name}`;
    try {
      const decision = await this.scope.authorize({
        resource: { type: 'database.collection', id },
        action: 'read',
      });
      if (decision.error !== undefined) throw decision.error;
      const rows = permittedRows(decision);
      if (isNoRows(rows)) return undefined;
      const fields = new Map<string, VisibleField>();
      for (const field of collection.fields.values()) {
        const readable = fieldRows(decision, field.name);
        if (field.hidden || isNoRows(readable)) continue;
        fields.set(field.name, { ...field, rows: typeGrantFilter(readable, collection) });
      }
      return fields.size > 0 ? { collection, rows: typeGrantFilter(rows, collection), fields } : undefined;
    } catch (err) {
      this.ctx.runtime.logger.error(
        { err, resource: id },
        `Authorization failed, so "${id}" is hidden from this call.`,
      );
      return undefined;
    }
  }
}

export function findField({ fields }: VisibleCollection, name: string): VisibleField {
  const field = fields.get(name);
  if (!field) throw unknownName('field', name, fields.keys());
  return field;
}

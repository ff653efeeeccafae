import { dereference, validate, type Schema, type SchemaDraft } from '@cfworker/json-schema';
import type { JsonSchema } from '@deputykit/tool-sdk';
import { isPlainObject } from './parse-arguments.js';

interface Compiled {
  readonly root: Schema;
  readonly draft: SchemaDraft;
  readonly lookup: Record<string, Schema | boolean>;
}

const compiledSchemas = new WeakMap<JsonSchema, Compiled>();

function compile(schema: JsonSchema): Compiled {
  let compiled = compiledSchemas.get(schema);
  if (!compiled) {
    // `dereference` writes to the schema that it is given.
    const root = structuredClone(schema) as Schema;
    const draft = (/draft-0([47])/.exec(root.$schema ?? '')?.[1] ?? '2020-12') as SchemaDraft;
    compiledSchemas.set(schema, (compiled = { root, draft, lookup: dereference(root) }));
  }
  return compiled;
}

/** What is wrong with a value, if anything. */
export function findViolations(schema: JsonSchema, value: unknown): string | undefined {
  const { root, draft, lookup } = compile(schema);
  const { valid, errors } = validate(value, root, draft, lookup);
  if (valid) return undefined;
  return errors
    .slice(-10)
    .map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`)
    .join(' ');
}

/**
 * A copy of a valid value without the fields that its schema does not know. An object whose schema lists
 * no `properties` is free-form, and keeps all; only at the top does an empty list mean "no arguments".
 * With `exactUnions`, only branches that the value fits count.
 */
export function dropUnknownFields(schema: JsonSchema, value: unknown, exactUnions: boolean): unknown {
  const { root, draft, lookup } = compile(schema);

  function collect(node: unknown, item: unknown, found: Set<Schema>): void {
    if (!isPlainObject(node) || found.has(node)) return;
    const { $ref, __absolute_ref__, allOf = [], anyOf = [], oneOf = [], ...rest } = node as Schema;
    found.add(node);
    const fits = (branch: Schema): boolean => !exactUnions || validate(item, branch, draft, lookup).valid;
    const target = $ref && lookup[__absolute_ref__ ?? $ref];
    const conditional = rest.if && (validate(item, rest.if, draft, lookup).valid ? rest.then : rest.else);
    for (const next of [target, conditional, ...allOf, ...[...anyOf, ...oneOf].filter(fits)])
      collect(next, item, found);
  }

  function prune(nodes: readonly unknown[], item: unknown): unknown {
    if (typeof item !== 'object' || item === null) return item;
    const found = new Set<Schema>();
    for (const node of nodes) collect(node, item, found);
    const schemas = [...found];
    if (Array.isArray(item))
      return item.map((element, index) =>
        prune(
          schemas.map((s) => itemSchema(s, index)),
          element,
        ),
      );

    const closed = schemas.some(
      (s) => s.properties && (item === value || Object.keys(s.properties).length > 0),
    );
    return Object.fromEntries(
      Object.entries(item).flatMap(([key, field]) => {
        const fieldSchemas = schemas.flatMap((s) => schemasOfField(s, key));
        return closed && fieldSchemas.length === 0 ? [] : [[key, prune(fieldSchemas, field)]];
      }),
    );
  }

  return prune([root], value);
}

function itemSchema({ prefixItems, items, additionalItems }: Schema, index: number): unknown {
  return Array.isArray(items) ? (items[index] ?? additionalItems) : (prefixItems?.[index] ?? items);
}

function schemasOfField(schema: Schema, key: string): unknown[] {
  const {
    properties = {},
    patternProperties = {},
    additionalProperties,
    unevaluatedProperties,
    required,
  } = schema;
  if (Object.hasOwn(properties, key)) return [properties[key]];
  const byPattern = Object.entries(patternProperties).filter(([pattern]) =>
    new RegExp(pattern, 'u').test(key),
  );
  if (byPattern.length > 0) return byPattern.map(([, fieldSchema]) => fieldSchema);
  const other = additionalProperties ?? unevaluatedProperties ?? required?.includes(key);
  return other ? [other] : [];
}

import type { JsonSchema } from '../define-tools.js';

interface Fields {
  readonly properties: [name: string, schema: unknown][];
  readonly required: string[];
}

/**
 * Providers refuse a whole request if one tool has a union at the top of its schema, or no `properties`.
 * This shows the fields of all branches as one object. Arguments are still validated against the original.
 */
export function toModelSchema(schema: JsonSchema): JsonSchema {
  const { anyOf, oneOf, allOf, not, $ref, ...rest } = schema;
  if (!(anyOf ?? oneOf ?? allOf ?? not ?? $ref)) return { ...schema, properties: schema.properties ?? {} };

  const { properties, required } = collectFields(schema, schema, new Set());
  const variants = new Map<string, Set<string>>();
  for (const [name, field] of properties) {
    variants.set(name, (variants.get(name) ?? new Set<string>()).add(JSON.stringify(field)));
  }
  return {
    ...rest,
    properties: Object.fromEntries(
      [...variants].map(([name, texts]) => {
        const fields = Array.from(texts, (text): unknown => JSON.parse(text));
        return [name, fields.length === 1 ? fields[0] : { anyOf: fields }];
      }),
    ),
    required: [...new Set(required)],
  };
}

function collectFields(node: unknown, root: JsonSchema, ancestors: ReadonlySet<unknown>): Fields {
  if (typeof node !== 'object' || node === null || ancestors.has(node))
    return { properties: [], required: [] };
  const { properties, required, allOf, anyOf, oneOf, $ref } = node as JsonSchema;
  const collect = (child: unknown): Fields => collectFields(child, root, new Set([...ancestors, node]));
  const parts = [...toList(allOf), follow($ref, root)].map(collect);
  const branches = [...toList(anyOf), ...toList(oneOf)].map(collect);
  const requiredByAll = branches[0]?.required.filter((name) =>
    branches.every((b) => b.required.includes(name)),
  );
  return {
    properties: [
      ...Object.entries(properties ?? {}),
      ...[...parts, ...branches].flatMap((f) => f.properties),
    ],
    required: [
      ...toList(required).map(String),
      ...parts.flatMap((f) => f.required),
      ...(requiredByAll ?? []),
    ],
  };
}

function follow(reference: unknown, root: JsonSchema): unknown {
  const [, section, name] = /^#\/(\$defs|definitions)\/([^/]+)$/.exec(String(reference)) ?? [];
  return section && name && (root[section] as JsonSchema | undefined)?.[decodeURIComponent(name)];
}

function toList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

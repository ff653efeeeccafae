import { isAllRows } from '@deputykit/authz-bridge';
import type { Tool } from '@deputykit/tool-sdk';
import { z } from 'zod';
import type { VisibleField } from '../catalogue/user-catalogue.js';
import type { DataLimits } from '../options.js';
import { fetchPage } from '../query/page.js';
import { defineDataTool } from './define-data-tool.js';
import { collectionShape, pageShape } from './shapes.js';

interface Described {
  readonly name: string;
  readonly title?: string;
  readonly description?: string;
}

export function metadataTools(limits: DataLimits): Tool[] {
  const dataSource = z.string().optional().describe('Default: all.');
  return [
    defineDataTool({
      name: 'getDataSources',
      description: 'List the data sources that the user can read.',
      introduction: { title: 'List data sources' },
      shape: {},
      async answer(catalogue) {
        const sources = new Set((await catalogue.list()).map(({ collection }) => collection.source));
        return { dataSources: Array.from(sources, describe) };
      },
    }),
    defineDataTool({
      name: 'getCollectionNames',
      description: 'List the collections (tables) that the user can read.',
      introduction: { title: 'List collections' },
      shape: { dataSource },
      answer: async (catalogue, args) => ({
        collections: (await catalogue.list(args.dataSource)).map(({ collection }) => ({
          dataSource: collection.source.name,
          ...describe(collection),
        })),
      }),
    }),
    defineDataTool({
      name: 'getCollectionMetadata',
      description: 'Describe the fields and relations of one collection.',
      introduction: { title: 'Describe a collection' },
      shape: collectionShape(),
      async answer(catalogue, args) {
        const visible = await catalogue.find(args);
        return {
          dataSource: visible.collection.source.name,
          ...describe(visible.collection),
          fields: Array.from(visible.fields.values(), describeField),
          relations: (await catalogue.relations(visible)).map((relation) => {
            const { collection, from, to, many = false } = relation;
            return { ...describe(relation), collection, from, to, many };
          }),
        };
      },
    }),
    defineDataTool({
      name: 'searchFieldMetadata',
      description: 'Find fields in any collection by words in their name, title or description.',
      introduction: { title: 'Search fields' },
      shape: { query: z.string().trim().min(1).max(200), dataSource, ...pageShape(limits) },
      async answer(catalogue, args) {
        const words = args.query.split(/\s+/).map(fold);
        const hits = (await catalogue.list(args.dataSource)).flatMap(({ collection, fields }) =>
          Array.from(fields.values(), (field) => {
            const text = fold(Object.values(describe(field)).join(' '));
            const score = words.filter((word) => text.includes(word)).length;
            return {
              score,
              row: {
                dataSource: collection.source.name,
                collection: collection.name,
                ...describeField(field),
              },
            };
          }),
        );
        const rows = hits
          .filter(({ score }) => score > 0)
          .sort((a, b) => b.score - a.score)
          .map(({ row }) => row);
        return fetchPage(args, limits, async (count, offset) => rows.slice(offset, offset + count));
      },
    }),
  ];
}

function describe({ name, title, description }: Described): Described {
  return { name, ...(title && { title }), ...(description && { description }) };
}

function describeField(field: VisibleField): object {
  return {
    ...describe(field),
    type: field.type,
    ...(field.primaryKey && { primaryKey: true }),
    ...(field.nullable && { nullable: true }),
    ...(!isAllRows(field.rows) && { readableOnSomeRowsOnly: true }),
  };
}

/** Lets "createdAt" find `created_at`. */
function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('_', '');
}

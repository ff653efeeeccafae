import { skillsManagerToken, toolsManagerToken, type ServiceProvider } from '@deputykit/tool-sdk';
import { catalogueToken } from './catalogue/catalogue.js';
import { loadCollections } from './catalogue/load-collections.js';
import { checkOptions, type DataToolsOptions } from './options.js';
import { metadataTools } from './tools/metadata-tools.js';
import { queryTools } from './tools/query-tools.js';
import { metadataSkill, querySkill } from './tools/skills.js';

/**
 * An entry for `providers` that adds the skills `data-metadata` and `data-query` and their tools.
 * The listed tables must exist when the app boots, and `authorizationToken` must be bound before the first run.
 */
export function dataTools(options: DataToolsOptions): ServiceProvider {
  const limits = checkOptions(options);
  return {
    async boot(container) {
      const sources = Object.entries(options.dataSources).map(([name, source]) =>
        loadCollections(name, source),
      );
      container.instance(catalogueToken, { collections: (await Promise.all(sources)).flat(), limits });

      const [metadata, query] = [metadataTools(limits), queryTools(limits)];
      container.resolve(toolsManagerToken).registerTools([...metadata, ...query]);
      container.resolve(skillsManagerToken).registerSkills([metadataSkill(metadata), querySkill(query)]);
    },
  };
}

export { dataTools } from './data-tools.js';
export type {
  CollectionOptions,
  DataLimits,
  DataSourceOptions,
  DataToolsOptions,
  FieldOptions,
  FieldType,
  RelationOptions,
  StorageFormat,
} from './options.js';

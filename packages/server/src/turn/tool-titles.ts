import type { Caller } from '../services.js';

export type TitleOf = (toolName: string) => string;

/** In the caller's language. The catalogue is read only if a title is needed. */
export function toolTitles({ catalogue, actor }: Caller): TitleOf {
  let titles: Map<string, string> | undefined;
  return (name) => {
    titles ??= new Map(catalogue.listTools(actor.locale).map((tool) => [tool.name, tool.title]));
    return titles.get(name) ?? name;
  };
}

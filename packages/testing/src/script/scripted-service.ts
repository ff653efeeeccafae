/** An entry of `llmServices`, with the one model `scripted`. */
export interface ScriptedService<Options> {
  readonly provider: string;
  readonly options: Options;
  readonly enabledModels: string[];
}

export function toScriptedService<Options>(provider: string, options: Options): ScriptedService<Options> {
  return { provider, options, enabledModels: ['scripted'] };
}

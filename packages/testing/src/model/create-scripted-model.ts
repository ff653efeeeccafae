import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { ModelRequest } from '../script/model-request.js';
import type { ModelScript, ScriptOptions } from '../script/model-script.js';
import { ScriptPlayer } from '../script/script-player.js';
import { toScriptedService, type ScriptedService } from '../script/scripted-service.js';
import { ScriptedLanguageModel } from './scripted-language-model.js';

export interface ScriptedModel {
  /** Every request so far, refused ones included. */
  readonly requests: readonly ModelRequest[];
  /** An AI SDK model. All model ids play the one script. */
  languageModel(modelId?: string): LanguageModelV3;
  /** An entry of `llmProviders`. */
  provider(): { languageModel(modelId: string): LanguageModelV3 };
  /** Spread into the options of `createAgentApp`: the service `main`, with the model `scripted`. */
  readonly appOptions: {
    readonly llmProviders: { readonly scripted: ScriptedModel['provider'] };
    readonly llmServices: { readonly main: ScriptedService<Record<string, never>> };
  };
}

/** A model in this process that answers from a script. */
export function createScriptedModel(script: ModelScript, options: ScriptOptions = {}): ScriptedModel {
  const player = new ScriptPlayer(script, options);
  const languageModel = (modelId = 'scripted'): LanguageModelV3 => new ScriptedLanguageModel(modelId, player);
  const provider: ScriptedModel['provider'] = () => ({ languageModel });
  return {
    requests: player.requests,
    languageModel,
    provider,
    appOptions: {
      llmProviders: { scripted: provider },
      llmServices: { main: toScriptedService('scripted', {}) },
    },
  };
}

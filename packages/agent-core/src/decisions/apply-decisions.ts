import type { AgentActor } from '@deputykit/tool-sdk';
import type { AgentInterruptAction } from '../agent/agent-result.js';
import { mayDecide } from '../app/host-rules.js';
import { loadUsableEmployee } from '../context/employees.js';
import { AgentServiceError } from '../errors/agent-service-error.js';
import { openCalls } from '../history/close-calls.js';
import type { ToolCallChange } from '../history/journal.js';
import { callParts, type ReplyRecord } from '../history/message-views.js';
import type { DecisionRecord, ToolCallRecord } from '../persistence/message-record.js';
import type { Run } from '../run/run.js';
import { toolCaller } from '../run/tool-caller.js';
import { invalidDecision } from './check-decisions.js';

/**
 * Refuses an approval that this agent could not carry out, so that it is not used up. An edit goes through all that
 * the model's own arguments did: the schema, the preview and `canDecide`. Returns the decisions as they will be stored.
 */
export async function vetDecisions(
  run: Run,
  approver: AgentActor,
  decisions: readonly DecisionRecord[],
): Promise<DecisionRecord[]> {
  const { app, journal } = run;
  const { actions } = journal.conversation.pause!.interrupt;
  const vetted = [...decisions];
  for (const [index, decision] of decisions.entries()) {
    if (decision.type !== 'approve' && decision.type !== 'edit') continue;
    const action = actions[index]!;
    const { id, name } = action.toolCall;
    const entry = app.tools.get(name);
    if (!entry) throw missingTool(name);
    const caller = toolCaller(run, entry, journal.last as ReplyRecord, id);
    if (action.subAgent) {
      // Each throws if the sub-agent could not go on.
      const { models } = await loadUsableEmployee(app, run.actor, action.subAgent.username);
      app.models.choose(models, undefined);
    }
    if (decision.type === 'approve') continue;

    const checked = await caller.checkArguments(JSON.stringify(decision.editedAction.args ?? null));
    if ('problem' in checked) throw invalidDecision(`The edit of "${name}" is refused. ${checked.problem}`);
    const previewed = await caller.preview(checked.value);
    const args = checked.shown();
    const edited = { ...action, args, ...(!('refusal' in previewed) && { preview: previewed.preview }) };
    // The preview ran as the owner, so its refusal is only for someone who may decide these arguments.
    if (!(await mayDecide(app, approver, journal.conversation, [edited])))
      throw invalidDecision(`This user may not approve "${name}" with the edited arguments.`);
    if ('refusal' in previewed)
      throw invalidDecision(`The edit of "${name}" is refused: ${previewed.refusal}`);
    vetted[index] = { ...decision, editedAction: { name, args } };
  }
  return vetted;
}

/** Refuses to go on while an approved call needs a tool that is not registered, or not among a fixed agent's own. */
export function requireApprovedTools({ app, journal }: Run, ownTools: readonly string[] | undefined): void {
  for (const { state, position } of openCalls(journal)) {
    if (state !== 'approved') continue;
    const { name } = callParts((journal.last as ReplyRecord).body)[position]!;
    if (!app.tools.get(name) || ownTools?.includes(name) === false) throw missingTool(name);
  }
}

function missingTool(name: string): AgentServiceError {
  const message = `The approved tool "${name}" is missing from this agent. Register and name it, or resume through openAgent().`;
  return new AgentServiceError('CONFIGURATION_ERROR', message);
}

/** Stages each decision on its call, by id. A sub-agent's decisions go on the call that dispatched it. */
export function applyDecisions({ journal }: Run, decisions: readonly DecisionRecord[]): ToolCallRecord[] {
  const { actions } = journal.conversation.pause!.interrupt;
  const decided = actions.map((action, index) => ({ action, decision: decisions[index]! }));
  return journal.last!.toolCalls.flatMap((call) => {
    const own = decided.filter(({ action }) => callIdOf(action) === call.id);
    if (own.length === 0) return [];
    const { delegation, subAgentDecisions = [] } = call.details;
    if (!delegation) return [journal.changeCall(call, toChange(own[0]!.decision))];
    const details = {
      delegation: { ...delegation, decisions: own.map(({ decision }) => decision) },
      subAgentDecisions: [...subAgentDecisions, ...own],
    };
    return [journal.changeCall(call, { state: 'approved', details })];
  });
}

function callIdOf({ subAgent, toolCall }: AgentInterruptAction): string {
  return subAgent?.toolCallId ?? toolCall.id;
}

function toChange(decision: DecisionRecord): ToolCallChange {
  switch (decision.type) {
    case 'approve':
    case 'edit':
      return { state: 'approved', details: { decision } };
    case 'respond':
      return {
        state: 'done',
        details: { decision, outcome: 'success' },
        result: JSON.stringify(decision.result ?? null),
      };
    case 'reject': {
      const text = `The call was rejected, and did not run.${decision.message ? ` Reason: ${decision.message}` : ''}`;
      return { state: 'done', details: { decision, outcome: 'rejected' }, result: JSON.stringify(text) };
    }
  }
}

export type UserDecision =
  | { readonly type: 'approve' }
  /** The model reads `message`. */
  | { readonly type: 'reject'; readonly message?: string }
  /** Runs the same tool with other arguments. The model is told of the change. */
  | { readonly type: 'edit'; readonly editedAction: { readonly name: string; readonly args: unknown } }
  /** The result of a frontend tool, or the user's pick. */
  | { readonly type: 'respond'; readonly result: unknown };

export interface UserDecisions {
  readonly interruptId: string;
  /** One for each action, in order. */
  readonly decisions: readonly UserDecision[];
}

import { AgentServiceError } from '../errors/agent-service-error.js';
import type { MessageNode } from '../persistence/message-record.js';

/** Whether people see messages of this role. */
export function isVisible(role: MessageNode['role']): boolean {
  return role === 'user' || role === 'assistant';
}

export function findMessage(outline: readonly MessageNode[], messageId: string): MessageNode {
  const node = outline.find((candidate) => candidate.messageId === messageId && isVisible(candidate.role));
  if (!node) throw new AgentServiceError('NOT_FOUND', 'This conversation has no such message.');
  return node;
}

/** The end of the newest branch through a message. */
export function newestLeaf(outline: readonly MessageNode[], root: MessageNode): number {
  const subtree = new Set([root.sequence]);
  let leaf = root.sequence;
  for (const { sequence, parent } of outline) {
    if (subtree.has(parent)) subtree.add((leaf = sequence));
  }
  return leaf;
}

/** For each visible message: itself and the others that follow the same visible message. */
export function alternatives(outline: readonly MessageNode[]): Map<string, string[]> {
  const lastVisible = new Map<number, number>();
  const followers = new Map<number, string[]>();
  const byMessage = new Map<string, string[]>();
  for (const { sequence, parent, messageId, role } of outline) {
    const before = lastVisible.get(parent) ?? 0;
    lastVisible.set(sequence, isVisible(role) ? sequence : before);
    if (!isVisible(role)) continue;
    const group = followers.get(before) ?? [];
    group.push(messageId);
    followers.set(before, group);
    byMessage.set(messageId, group);
  }
  return byMessage;
}

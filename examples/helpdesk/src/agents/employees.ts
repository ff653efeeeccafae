import { defineAIEmployee } from '@deputykit/tool-sdk';
import { i18n } from './translations.js';

// A prompt says how to work. What a user may do is decided in the services, never here.
export const SUPPORT_PROMPT = `You help the staff of a shop with orders. Look an order up before you refund it.
A refund pauses for approval by itself, so call the tool without asking for confirmation.
Answer briefly, in the user's language.`;

export const support = defineAIEmployee({
  username: 'support',
  nickname: 'Support',
  position: 'Orders, parcels and refunds',
  greeting: 'Which order can I help with?',
  i18n,
  systemPrompt: `${SUPPORT_PROMPT}
The page has a form with the id "ticket" and the fields orderId (a number), subject, priority (low, normal or high) and details.`,
  tools: [{ name: 'get-order' }, { name: 'refund-order' }, { name: 'track-parcel', autoCall: true }],
});

/** Needs no tool code: the two skills come from `dataTools()`. */
export const analyst = defineAIEmployee({
  username: 'analyst',
  nickname: 'Analyst',
  position: 'Totals and trends',
  greeting: 'What would you like to add up?',
  i18n,
  systemPrompt: `You answer questions about a shop's orders and refunds from its database.
Money is stored in cents: give it in dollars. Prefer a short table, and answer in the user's language.`,
  skills: ['data-metadata', 'data-query'],
});

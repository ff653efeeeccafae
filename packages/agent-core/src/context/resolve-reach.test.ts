import { defineTools, type Skill } from '@deputykit/tool-sdk';
import { expect, it } from 'vitest';
import { toRegisteredTool } from '../tools/to-registered-tool.js';
import { DISPATCH_TOOL, isOffered, resolveReach, type ReachRules } from './resolve-reach.js';

function entry(name: string, options: object = {}) {
  const definition = { name, description: '', schema: {} };
  return toRegisteredTool(
    defineTools({
      defaultPermission: 'ALLOW',
      definition,
      invoke: () => ({ status: 'success', content: null }),
      ...options,
    }),
  );
}

const skill = (name: string, tools: string[], scope?: 'GENERAL'): Skill => ({
  name,
  description: name,
  content: '',
  tools,
  scope,
});
const own = (...names: string[]) => names.map((name) => ({ name }));

const base: ReachRules = {
  registeredTools: [
    entry('clock', { scope: 'GENERAL' }),
    entry('pick', { scope: 'GENERAL', execution: 'frontend' }),
    entry('report', { scope: 'GENERAL' }),
    entry('lookup'),
    entry('refund', { defaultPermission: 'ASK' }),
    entry('pay', { needsApproval: () => true }),
    entry('export', { scope: 'CUSTOM', defaultPermission: 'ASK' }),
    entry('print', { scope: 'CUSTOM' }),
    entry(DISPATCH_TOOL),
  ],
  registeredSkills: [skill('refunds', ['refund']), skill('reports', ['report', 'refund'])],
  isEmployee: true,
  ownTools: [],
  ownSkills: [],
  narrowing: {},
  unattended: false,
  systemTools: (skills) => (skills.length > 0 ? [entry('getSkill')] : []),
};
const fixed = { isEmployee: false };
const generalSkill = { registeredSkills: [skill('reports', ['report'], 'GENERAL')] };
const MARKS = { always: '!', sometimes: '?', never: '' };

// `!` always pauses and `?` sometimes; brackets hold the skills that a tool waits for.
it.each<[string, Partial<ReachRules>, string]>([
  ['an employee gets the GENERAL tools that no skill names', {}, 'clock pick!'],
  ['a fixed agent gets nothing GENERAL', { ...fixed, ...generalSkill }, ''],
  [
    'named tools come in the order of registration',
    { ...fixed, ownTools: own('pay', 'refund', 'clock') },
    'clock refund! pay?',
  ],
  ['a sub-agent may pause', { ...fixed, ownTools: own(DISPATCH_TOOL) }, `${DISPATCH_TOOL}?`],
  [
    "a skill's tools wait for it",
    { ownSkills: ['refunds', 'reports'] },
    'clock pick! report[reports] refund![refunds,reports] getSkill',
  ],
  ['naming a tool does not get round its skill', { ownTools: own('refund', 'lookup') }, 'clock pick! lookup'],
  ["a fixed agent has its skills' tools at once", { ...fixed, ownSkills: ['refunds'] }, 'refund! getSkill'],
  ['a GENERAL skill reaches every employee', generalSkill, 'clock pick! report[reports] getSkill'],
  [
    'a CUSTOM tool has its default permission',
    { ownTools: own('export', 'print') },
    'clock pick! export! print',
  ],
  [
    'autoCall sets that of CUSTOM tools alone',
    {
      ownTools: [
        { name: 'export', autoCall: true },
        { name: 'print', autoCall: false },
        { name: 'lookup', autoCall: false },
      ],
    },
    'clock pick! lookup export print!',
  ],
  ['narrowing adds nothing', { narrowing: { tools: ['clock', 'lookup'], skills: ['refunds'] } }, 'clock'],
  [
    'narrowing takes skill tools, but no system tool',
    { ownSkills: ['refunds'], narrowing: { tools: [] } },
    'getSkill',
  ],
  [
    'a skill that is narrowed away takes its tools along',
    { ownSkills: ['reports'], narrowing: { skills: [] } },
    'clock pick!',
  ],
  ['an unattended run has no frontend tool', { unattended: true, ownTools: own('pick') }, 'clock'],
])('%s', (_rule, rules, expected) => {
  const shown = Array.from(resolveReach({ ...base, ...rules }).tools, ([name, tool]) => {
    const waitsFor = ['refunds', 'reports'].filter((loaded) => isOffered(tool, new Set([loaded])));
    return name + MARKS[tool.pauses] + (isOffered(tool, new Set()) ? '' : `[${waitsFor.join()}]`);
  });
  expect(shown.join(' ')).toBe(expected);
});

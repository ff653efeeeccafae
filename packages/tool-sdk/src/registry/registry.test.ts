import {
  AIResourceRegistrar,
  defineAIEmployee,
  defineSkill,
  defineTools,
  EmployeesManager,
  employeesManagerToken,
  ServiceContainer,
  SkillsManager,
  skillsManagerToken,
  ToolsManager,
  toolsManagerToken,
  type Tool,
  type ToolSchema,
} from '@deputykit/tool-sdk';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { z as z3 } from 'zod/v3';

function setUp() {
  const logger = { ...console, warn: vi.fn() };
  const tools = new ToolsManager(logger);
  return {
    warn: logger.warn,
    tools,
    skills: new SkillsManager(logger),
    employees: new EmployeesManager(logger, tools),
  };
}

const toolOf = (name: string, schema: ToolSchema = z.object({})): Tool =>
  defineTools({
    definition: { name, description: 'A tool.', schema },
    invoke: () => ({ status: 'success', content: 1 }),
  });
const skill = defineSkill({ name: '退款', description: 'Refunds.', content: 'Look first.' });
const ada = defineAIEmployee({ username: 'ada', systemPrompt: 'Help.' });

describe('tools', () => {
  it('asks and is SPECIFIED by default, and shows the model what the schema accepts', () => {
    const { tools } = setUp();
    const schema = z.object({
      id: z.string().describe('Order').transform(Number),
      note: z.string().default(''),
    });
    tools.registerTools(toolOf('find', schema));
    expect(tools.get('find')).toMatchObject({
      scope: 'SPECIFIED',
      permission: 'ASK',
      jsonSchema: {
        type: 'object',
        properties: { id: { type: 'string', description: 'Order' } },
        required: ['id'],
      },
    });
  });

  it('accepts plain JSON Schema, also as zod writes it', () => {
    const { tools } = setUp();
    const schema = z.toJSONSchema(z.object({ parse: z.string() }));
    tools.registerTools(toolOf('find', schema));
    expect(tools.get('find')?.jsonSchema).toEqual({ ...schema });
  });

  it('shows the model one object with properties, since providers refuse a union at the top', () => {
    const { tools } = setUp();
    const id = z.string();
    const union = z.discriminatedUnion('by', [
      z.object({ by: z.literal('mail'), id, to: z.string() }),
      z.object({ by: z.literal('post'), id }).meta({ id: 'Post' }),
    ]);
    const looped = {
      $ref: '#/$defs/a',
      $defs: { a: { allOf: [{ $ref: '#/$defs/a' }, { properties: { n: {} } }] } },
    };
    tools.registerTools([toolOf('send', union), toolOf('free', {}), toolOf('looped', looped)]);

    expect(tools.get('send')?.jsonSchema).toHaveProperty('oneOf');
    expect(tools.list().map(({ modelSchema }) => modelSchema)).toEqual([
      {
        type: 'object',
        properties: {
          by: { anyOf: ['mail', 'post'].map((value) => ({ type: 'string', const: value })) },
          id: { type: 'string' },
          to: { type: 'string' },
        },
        required: ['by', 'id'],
        definitions: expect.anything(),
      },
      { type: 'object', properties: {} },
      { type: 'object', properties: { n: {} }, required: [], $defs: looped.$defs },
    ]);
  });

  it('replaces an earlier tool of the same name, with a warning', () => {
    const { tools, warn } = setUp();
    const later = toolOf('find');
    tools.registerTools([toolOf('find'), toolOf('constructor')]);
    expect(warn).not.toHaveBeenCalled();
    tools.registerTools(later);
    expect(tools.get('find')?.tool).toBe(later);
    expect(warn).toHaveBeenCalledExactlyOnceWith({ tool: 'find' }, expect.stringContaining('replaces'));
    tools.unregisterTools(['find', 'unknown']);
    expect(tools.names()).toEqual(['constructor']);
  });

  it.each(['', 'a.b', 'find order', '1st', '查询', 'x'.repeat(65)])('refuses the name %j', (name) => {
    expect(() => setUp().tools.registerTools(toolOf(name))).toThrow(`Cannot register the tool "${name}"`);
  });

  it.each<[string, object, RegExp]>([
    ['a date', toolOf('bad', z.object({ at: z.date() })), /no JSON Schema form.*Date/],
    ['a zod 3 schema', toolOf('bad', z3.object({}) as never), /zod 4/],
    ['a bare zod shape', toolOf('bad', { id: z.string() }), /z\.object/],
    ['a string schema', toolOf('bad', z.string()), /describe an object/],
    ['a list as its schema', toolOf('bad', [] as never), /zod schema or JSON Schema/],
    ['no invoke', { ...toolOf('bad'), invoke: undefined }, /needs an invoke/],
    ['an unknown permission', { ...toolOf('bad'), defaultPermission: 'allow' }, /defaultPermission/],
    ['a misspelt option', { ...toolOf('bad'), needApproval: () => true }, /needApproval/],
    [
      'a token that is not there yet',
      { ...toolOf('bad'), dependencies: { orders: undefined } },
      /token[^]*orders/,
    ],
    ['a time-out that no timer can hold', { ...toolOf('bad'), timeoutMs: 2 ** 31 }, /timeoutMs/],
  ])('names a tool with %s, and registers none of its list', (_fault, bad, reason) => {
    const { tools } = setUp();
    const register = (): void => tools.registerTools([toolOf('good'), bad as Tool]);
    expect(register).toThrow(reason);
    expect(register).toThrow(
      expect.objectContaining({
        code: 'CONFIGURATION_ERROR',
        message: expect.stringContaining('tool "bad"'),
      }),
    );
    expect(tools.list()).toEqual([]);
  });

  it('accepts a frontend tool from a second copy of the package', async () => {
    vi.resetModules();
    const copy = await import('@deputykit/tool-sdk');
    expect(copy.ToolsManager).not.toBe(ToolsManager);
    const container = new ServiceContainer().instance(toolsManagerToken, setUp().tools);
    const tools = container.resolve(copy.toolsManagerToken);
    tools.registerTools(copy.defineTools({ definition: toolOf('pick').definition, execution: 'frontend' }));
    expect(tools.names()).toEqual(['pick']);
  });
});

it('refuses a malformed skill or employee, naming it', () => {
  const { skills, employees } = setUp();
  expect(() => skills.registerSkills({ ...skill, description: ' ' })).toThrow(/skill "退款"[^]*description/);
  expect(() => skills.registerSkills({ ...skill, name: 'two words' })).toThrow('"two words"');
  expect(() => employees.registerEmployees({ ...ada, tools: ['find'] as never })).toThrow(
    /"ada"[^]*tools\[0]/,
  );
});

it('allows autoCall on CUSTOM tools only', () => {
  const { tools, employees } = setUp();
  tools.registerTools([toolOf('plain'), { ...toolOf('custom'), scope: 'CUSTOM' }]);
  employees.registerEmployees({ ...ada, tools: [{ name: 'custom', autoCall: true }, { name: 'plain' }] });
  expect(() => employees.registerEmployees({ ...ada, tools: [{ name: 'plain', autoCall: false }] })).toThrow(
    /"ada".*"plain" is SPECIFIED/,
  );
});

it("registers a plugin's tools, skills and employees at boot", async () => {
  class Plugin extends AIResourceRegistrar {
    protected override async registerTools(manager: ToolsManager): Promise<void> {
      manager.registerTools(toolOf('find'));
    }
    protected override async registerSkills(manager: SkillsManager): Promise<void> {
      manager.registerSkills(skill);
    }
    protected override async registerEmployees(manager: EmployeesManager): Promise<void> {
      manager.registerEmployees(ada);
    }
  }
  const { tools, skills, employees } = setUp();
  await new Plugin().boot(
    new ServiceContainer()
      .instance(toolsManagerToken, tools)
      .instance(skillsManagerToken, skills)
      .instance(employeesManagerToken, employees),
  );
  expect([tools.names(), skills.list(), employees.list()]).toEqual([['find'], [skill], [ada]]);
});

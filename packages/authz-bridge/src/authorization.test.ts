import {
  createAuthorization,
  createScope,
  ForbiddenError,
  matchesFilter,
  permittedRows,
  scopeFor,
  type Authorization,
  type Decision,
  type Filter,
  type Grant,
  type Identity,
} from '@deputykit/authz-bridge';
import { describe, expect, it } from 'vitest';

const resource = { type: 'collection', id: 'sales.orders' };
const read = { resource, action: 'read' };
const actor = { id: 7, roles: ['admin'], isRoot: true };
const user = { type: 'user', id: '7' };
const own = { field: 'owner', op: 'eq', value: { user: 'id' } } as const;

const grant = (extras: Partial<Grant> = {}): Grant => ({
  subject: user,
  resource,
  actions: ['read'],
  ...extras,
});
const scopeWith = (...grants: Grant[]) => scopeFor(createAuthorization({ grants }), actor);

describe('scopeFor', () => {
  it('passes the user, "authenticated" and the resolved subjects, and nothing from roles or isRoot', async () => {
    const seen: Identity[] = [];
    const team = { type: 'team', id: 'north' };
    await scopeFor(
      {
        subjects: { resolveFor: async () => [team] },
        for: (identity) => (seen.push(identity), createScope(() => [])),
      },
      actor,
    );
    expect(seen).toEqual([{ principal: user, subjects: [{ type: 'authenticated', id: '*' }, team] }]);
  });

  const working = { subjects: { resolveFor: async () => [] }, for: () => createScope(() => [{}]) };
  const fail = (): never => {
    throw new Error('Down');
  };
  it.each<[string, Partial<Authorization>]>([
    ['resolveFor throws', { subjects: { resolveFor: fail } }],
    ['for throws', { for: fail }],
    ['the look-up throws', { for: () => createScope(fail) }],
    ['an allowance is misspelt', { for: () => createScope(() => [{ filter: own } as object]) }],
    [
      'a decision is malformed',
      { for: () => ({ authorize: async () => ({ effect: 'yes' }) as never, require: fail }) },
    ],
  ])('denies when %s', async (_name, broken) => {
    const scope = await scopeFor({ ...working, ...broken }, actor);
    expect(await scope.authorize(read)).toMatchObject({
      effect: 'deny',
      filter: { or: [] },
      fields: [],
      error: expect.any(Error),
    });
    await expect(scope.require({ ...read, record: {} })).rejects.toBeInstanceOf(Error);
  });

  it('denies an actor with no id', async () => {
    expect(await (await scopeFor(working, {} as never)).authorize(read)).toMatchObject({ effect: 'deny' });
  });
});

describe('createAuthorization', () => {
  it.each<[Partial<Grant>, Decision['effect']]>([
    [{}, 'permit'],
    [{ actions: ['*'] }, 'permit'],
    [{ resource: { type: 'collection', id: '*' } }, 'permit'],
    [{ subject: { type: 'authenticated', id: '*' } }, 'permit'],
    [{ rows: own }, 'conditional'],
    [{ fields: ['name'] }, 'conditional'],
    [{ rows: { or: [] } }, 'deny'],
    [{ actions: ['manage'] }, 'deny'],
    [{ resource: { type: 'page', id: '*' } }, 'deny'],
    [{ resource: { type: 'collection', id: 'sales' } }, 'deny'],
    [{ subject: { type: 'role', id: 'admin' } }, 'deny'],
    [{ subject: { type: 'team', id: '7' } }, 'deny'],
  ])('takes %j as %s', async (extras, effect) => {
    expect(await (await scopeWith(grant(extras))).authorize(read)).toMatchObject({ effect });
  });

  it('permits a field only on the rows of a grant that includes it', async () => {
    const scope = await scopeWith(grant({ rows: own, reason: 'Own orders' }), grant({ fields: ['name'] }));
    const mine = { field: 'owner', op: 'eq', value: '7' };
    const decision = await scope.authorize(read);
    expect(decision).toMatchObject({
      effect: 'conditional',
      filter: { and: [] },
      fields: '*',
      reasons: ['Own orders', 'Granted to user "7".'],
    });
    expect(permittedRows(decision, ['name', 'salary'])).toEqual(mine);
    expect(await scope.authorize({ ...read, fields: ['name'] })).toMatchObject({ effect: 'permit' });
    expect(await scope.authorize({ ...read, fields: ['salary'] })).toMatchObject({
      effect: 'conditional',
      filter: mine,
    });
    await expect(scope.require({ ...read, record: { owner: 8 }, fields: ['salary'] })).rejects.toThrow(
      ForbiddenError,
    );
    expect(
      await (await scopeWith(grant({ fields: ['name'] }))).authorize({ ...read, fields: ['salary'] }),
    ).toMatchObject({ effect: 'deny' });
  });

  it('follows memberships through groups and cycles', async () => {
    const [north, east, sales] = [
      { type: 'team', id: 'north' },
      { type: 'team', id: 'east' },
      { type: 'department', id: 'sales' },
    ];
    const authz = createAuthorization({
      memberships: [
        { member: user, of: north },
        { member: north, of: sales },
        { member: sales, of: north },
        { member: east, of: sales },
      ],
      grants: [grant({ subject: sales, rows: { field: 'team', op: 'in', value: { memberOf: 'team' } } })],
    });
    expect((await (await scopeFor(authz, actor)).authorize(read)).filter).toEqual({
      field: 'team',
      op: 'in',
      value: ['north'],
    });
  });

  it('loads grants afresh for each scope, and ignores those of other subjects', async () => {
    const stored = [grant({ subject: { type: 'user', id: '8' } }), grant()];
    const authz = createAuthorization({ grants: async () => stored });
    expect(await (await scopeFor(authz, actor)).authorize(read)).toMatchObject({ effect: 'permit' });
    stored.pop();
    expect(await (await scopeFor(authz, actor)).authorize(read)).toMatchObject({ effect: 'deny' });
  });

  it.each([
    [{ row: own }, 'unknown key "row"'],
    [{ rows: null }, 'grants[0].rows must be'],
    [{ rows: {} }, 'grants[0].rows must be'],
    [{ rows: { ...own, value: { user: 'name' } } }, 'the value must be'],
    [{ rows: { ...own, value: undefined } }, 'the value must be'],
    [{ fields: [] }, 'grants[0].fields'],
    [{ actions: 'read' }, 'grants[0].actions'],
    [{ subject: { type: 'user', id: 7 } }, 'grants[0].subject'],
  ])('refuses the malformed grant %j', (extras, message) => {
    expect(() => createAuthorization({ grants: [grant(extras as object)] })).toThrow(message);
  });

  it('hands the checked record back, so that code which goes on with it has to wait for the check', async () => {
    const scope = await scopeWith(grant({ rows: own }));
    const record = { owner: 7, total: 5 };
    const checking = scope.require({ ...read, record });
    // @ts-expect-error Without `await` there is no record to go on with.
    expect(checking.total).toBeUndefined();
    expect((await checking).total).toBe(5);
    expect(await checking).toBe(record);
  });

  it('refuses a record with an exposed error that holds nothing of the record or the filter', async () => {
    const scope = await scopeWith(grant({ rows: own }));
    await scope.require({ ...read, record: { owner: 7 } });
    await expect(scope.require({ ...read, record: { owner: 8 } })).rejects.toMatchObject({
      expose: true,
      code: 'FORBIDDEN',
      message: 'You do not have the permission "read" on this record of sales.orders.',
    });
    await expect(scope.require(read)).rejects.toThrow(ForbiddenError);
  });
});

describe('matchesFilter', () => {
  it.each<[unknown, string, unknown, boolean | 'neither']>([
    [null, 'ne', 1, true],
    [null, 'lt', 1, false],
    [7, 'in', ['7', 'x'], true],
    [1, 'eq', true, true],
    ['9.50', 'lt', 100, true],
    [2n ** 53n + 1n, 'gt', '9007199254740992', true],
    [new Date('2025-01-01T00:00:01Z'), 'gt', '2025-01-01', true],
    ['Ann', 'eq', 'ann', false],
    ['École (1)', 'startsWith', 'éCOLE (', true],
    [undefined, 'ne', 1, 'neither'],
    [undefined, 'isNull', undefined, 'neither'],
    ['5abc', 'ne', 5, 'neither'],
    ['9', 'lt', '100', 'neither'],
    [{}, 'eq', 'x', 'neither'],
  ])('judges %o %s %o as %s', (v, op, value, answer) => {
    const filter = { field: 'v', op, value } as Filter;
    expect([matchesFilter(filter, { v }), matchesFilter({ not: filter }, { v })]).toEqual([
      answer === true,
      answer === false,
    ]);
  });
});

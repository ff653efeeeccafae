import { createServiceToken, ServiceContainer } from '@deputykit/service-container';
import { expect, it, vi } from 'vitest';

const [a, b, c] = [createServiceToken('a'), createServiceToken('b'), createServiceToken('c')];
const fault = (code: string, token: string, text: string): Error =>
  expect.objectContaining({ code, token, message: expect.stringContaining(text) });

it.each([undefined, null, 0, () => 1])('resolves the instance %s as it is', (value) => {
  const container = new ServiceContainer().instance(a, value);
  expect([container.has(a), container.has(b), container.resolve(a)]).toEqual([true, false, value]);
});

it('makes a singleton once, on first use, from services bound later', () => {
  const create = vi.fn((services: ServiceContainer) => ({ b: services.resolve(b) }));
  const container = new ServiceContainer().singleton(a, create).instance(b, 1);
  expect(container.has(a)).toBe(true);
  expect(create).not.toHaveBeenCalled();
  expect(container.resolve(a)).toBe(container.resolve(a));
  expect(container.resolve(a)).toEqual({ b: 1 });
});

it('names an unknown token and who needs it, and tries again once it is bound', () => {
  const container = new ServiceContainer().singleton(a, (services) => services.resolve(b));
  expect(() => container.resolve(a)).toThrow(fault('UNKNOWN_TOKEN', 'b', '"b" (needed by "a")'));
  expect(container.instance(b, 1).resolve(a)).toBe(1);
});

it('refuses a second binding and keeps the first', () => {
  const container = new ServiceContainer().instance(a, 1);
  expect(() => container.instance(a, 2)).toThrow(fault('DUPLICATE_BINDING', 'a', '"a"'));
  expect(() => container.singleton(a, () => 2)).toThrow(fault('DUPLICATE_BINDING', 'a', '"a"'));
  expect(container.resolve(a)).toBe(1);
});

it('shows the chain of a cycle', () => {
  const container = new ServiceContainer()
    .singleton(a, (services) => services.resolve(b))
    .singleton(b, (services) => services.resolve(c))
    .singleton(c, (services) => services.resolve(b));
  expect(() => container.resolve(a)).toThrow(fault('DEPENDENCY_CYCLE', 'b', ': b -> c -> b.'));
});

it('shares nothing between containers', () => {
  new ServiceContainer().instance(a, 1);
  expect(new ServiceContainer().has(a)).toBe(false);
});

it('matches a token from a second copy of the package', async () => {
  vi.resetModules();
  const copy = await import('@deputykit/service-container');
  expect(copy.ServiceContainer).not.toBe(ServiceContainer);
  expect(new ServiceContainer().instance(a, 1).resolve(copy.createServiceToken('a'))).toBe(1);
});

it.each(['', ' ', undefined])('refuses a token named %j', (name) => {
  expect(() => createServiceToken(name as string)).toThrow('needs a name');
});

import { setImmediate } from 'node:timers/promises';
import { ProviderLifecycle, ServiceContainer, type ServiceProvider } from '@deputykit/service-container';
import { expect, it } from 'vitest';

/** Three providers that record each step as it ends, and throw in the given ones. */
function setUp(...failing: string[]): { lifecycle: ProviderLifecycle; steps: string[] } {
  const container = new ServiceContainer();
  const steps: string[] = [];
  const step = (name: string) => async (given: ServiceContainer) => {
    await setImmediate();
    expect(given).toBe(container);
    steps.push(name);
    if (failing.includes(name)) throw new Error(name);
  };
  const providers = ['a', 'b', 'c'].map((name): ServiceProvider =>
    Object.fromEntries(
      ['register', 'boot', 'start', 'shutdown'].map((phase) => [phase, step(`${phase} ${name}`)]),
    ),
  );
  return { lifecycle: new ProviderLifecycle(container, [{}, ...providers]), steps };
}

const WHOLE_LIFE = [
  ...['register', 'boot', 'start'].flatMap((phase) => [`${phase} a`, `${phase} b`, `${phase} c`]),
  'shutdown c',
  'shutdown b',
  'shutdown a',
];

it('runs each phase over all providers in order, and shutdown in reverse, once each', async () => {
  const { lifecycle, steps } = setUp();
  await Promise.all([lifecycle.start(), lifecycle.start()]);
  await Promise.all([lifecycle.shutdown(), lifecycle.shutdown()]);
  expect(steps).toEqual(WHOLE_LIFE);
});

it('lets a start finish before a shutdown that was asked for meanwhile', async () => {
  const { lifecycle, steps } = setUp();
  await Promise.all([lifecycle.start(), lifecycle.shutdown()]);
  expect(steps).toEqual(WHOLE_LIFE);
});

it('refuses to start after a shutdown, since nothing would stop it again', async () => {
  const { lifecycle, steps } = setUp();
  await lifecycle.shutdown();
  await expect(lifecycle.start()).rejects.toThrow('shut down');
  expect(steps).toEqual([]);
});

it('carries on past errors in shutdown and reports them all', async () => {
  const { lifecycle, steps } = setUp('shutdown c', 'shutdown b');
  await lifecycle.start();
  await expect(lifecycle.shutdown()).rejects.toMatchObject({
    errors: [new Error('shutdown c'), new Error('shutdown b')],
  });
  expect(steps).toEqual(WHOLE_LIFE);
});

it('shuts down after a failed boot, and throws the failure of the boot', async () => {
  const { lifecycle, steps } = setUp('boot b', 'shutdown c');
  await expect(lifecycle.start()).rejects.toThrow(/^boot b$/);
  expect(steps.slice(3)).toEqual(['boot a', 'boot b', 'shutdown c', 'shutdown b', 'shutdown a']);
});

it('does not shut down a provider that was never reached', async () => {
  const { lifecycle, steps } = setUp('register b');
  await expect(lifecycle.start()).rejects.toThrow('register b');
  expect(steps).toEqual(['register a', 'register b', 'shutdown b', 'shutdown a']);
});

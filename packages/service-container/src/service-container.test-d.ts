import {
  createServiceToken,
  ServiceContainer,
  type ServiceProvider,
  type ServiceToken,
} from '@deputykit/service-container';
import { assertType, expectTypeOf, it } from 'vitest';

interface Clock {
  now(): Date;
}
const clockToken = createServiceToken<Clock>('clock');
const container = new ServiceContainer();

it('resolves a token to its type', () => {
  expectTypeOf(clockToken).toEqualTypeOf<ServiceToken<Clock>>();
  expectTypeOf(container.resolve(clockToken)).toEqualTypeOf<Clock>();
  expectTypeOf(clockToken).not.toExtend<ServiceToken<string>>();
});

it('binds only what fits the token', () => {
  assertType(container.instance(clockToken, { now: () => new Date() }));
  // @ts-expect-error A wider value must not widen the token.
  container.instance(clockToken, {});
  // @ts-expect-error The wrong service.
  container.singleton(clockToken, () => 'noon');
  // @ts-expect-error A singleton is made synchronously.
  container.singleton(clockToken, async () => ({ now: () => new Date() }));
  // @ts-expect-error A name is not a token.
  container.resolve('clock');
});

it('lets a provider have any of the phases, and hands each the container', () => {
  assertType<ServiceProvider>({});
  assertType<ServiceProvider>({
    register: (services) => services.instance(clockToken, { now: () => new Date() }),
  });
  assertType<ServiceProvider>({
    async boot(services) {
      expectTypeOf(services).toEqualTypeOf<ServiceContainer>();
    },
  });
});

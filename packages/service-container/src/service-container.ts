import { ServiceContainerError } from './service-container-error.js';
import type { ServiceToken } from './service-token.js';

type Binding = { value: unknown } | { create: (container: ServiceContainer) => unknown };

/** Holds one app's services. Containers share nothing with each other. */
export class ServiceContainer {
  private readonly bindings = new Map<string, Binding>();
  private readonly creating: string[] = [];

  /** Binds a ready value. */
  instance<T>(token: ServiceToken<T>, value: NoInfer<T>): this {
    return this.bind(token, { value });
  }

  /** Binds a service that is made on first use. If `create` throws, the next `resolve` tries again. */
  singleton<T>(token: ServiceToken<T>, create: (container: ServiceContainer) => NoInfer<T>): this {
    return this.bind(token, { create });
  }

  has(token: ServiceToken<unknown>): boolean {
    return this.bindings.has(token.name);
  }

  resolve<T>({ name }: ServiceToken<T>): T {
    const binding = this.bindings.get(name);
    if (!binding) {
      const neededBy = this.creating.length > 0 ? ` (needed by "${this.creating.at(-1)}")` : '';
      throw new ServiceContainerError(
        'UNKNOWN_TOKEN',
        name,
        `No service is bound to "${name}"${neededBy}. Bind one with container.instance() or container.singleton().`,
      );
    }
    return ('value' in binding ? binding.value : this.create(name, binding.create)) as T;
  }

  private create(name: string, create: (container: ServiceContainer) => unknown): unknown {
    if (this.creating.includes(name)) {
      const chain = [...this.creating.slice(this.creating.indexOf(name)), name].join(' -> ');
      throw new ServiceContainerError('DEPENDENCY_CYCLE', name, `"${name}" depends on itself: ${chain}.`);
    }
    this.creating.push(name);
    try {
      const value = create(this);
      this.bindings.set(name, { value });
      return value;
    } finally {
      this.creating.pop();
    }
  }

  private bind({ name }: ServiceToken<unknown>, binding: Binding): this {
    if (this.bindings.has(name)) {
      throw new ServiceContainerError('DUPLICATE_BINDING', name, `A service is already bound to "${name}".`);
    }
    this.bindings.set(name, binding);
    return this;
  }
}

import type { ServiceContainer } from './service-container.js';
import type { ServiceProvider } from './service-provider.js';

/** Takes a list of providers through their phases, each phase at most once. */
export class ProviderLifecycle {
  private readonly reached = new Set<ServiceProvider>();
  private starting: Promise<void> | undefined;
  private stopping: Promise<void> | undefined;

  constructor(
    private readonly container: ServiceContainer,
    private readonly providers: readonly ServiceProvider[],
  ) {}

  /** Runs `register`, `boot` and `start`. On a failure it shuts down, then throws that failure. */
  async start(): Promise<void> {
    if (this.stopping) throw new Error('These providers have shut down, and cannot be started.');
    try {
      await (this.starting ??= this.runPhases());
    } catch (error) {
      // The failure to start is the cause worth reporting; `shutdown()` still rejects with its own.
      await this.shutdown().catch(() => {});
      throw error;
    }
  }

  /** Shuts providers down in reverse, past any errors, then throws those as one `AggregateError`. */
  shutdown(): Promise<void> {
    return (this.stopping ??= this.runShutdown());
  }

  private async runPhases(): Promise<void> {
    for (const phase of ['register', 'boot', 'start'] as const) {
      for (const provider of this.providers) {
        this.reached.add(provider);
        await provider[phase]?.(this.container);
      }
    }
  }

  private async runShutdown(): Promise<void> {
    await this.starting?.catch(() => {});
    const errors: unknown[] = [];
    for (const provider of [...this.reached].toReversed()) {
      try {
        await provider.shutdown?.(this.container);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw new AggregateError(errors, `Shutdown failed: ${errors.join('; ')}`);
  }
}

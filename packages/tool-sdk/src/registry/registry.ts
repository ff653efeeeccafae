import { z } from 'zod';
import type { Logger } from '../logger.js';
import { RegistrationError } from './registration-error.js';

/** Definitions by name, in the order of registration. */
export abstract class Registry<Entry> {
  private readonly entries = new Map<string, Entry>();

  constructor(
    private readonly kind: string,
    private readonly logger: Logger,
  ) {}

  get(name: string): Entry | undefined {
    return this.entries.get(name);
  }

  list(): Entry[] {
    return [...this.entries.values()];
  }

  names(): string[] {
    return [...this.entries.keys()];
  }

  /** Adds all of a list or, if `prepare` throws for one, none of it. */
  protected add<Definition>(
    definitions: Definition | readonly Definition[],
    prepare: (definition: Definition) => [name: string, entry: Entry],
  ): void {
    for (const [name, entry] of ([definitions].flat() as Definition[]).map(prepare)) {
      if (this.entries.has(name)) {
        this.logger.warn(
          { [this.kind]: name },
          `The ${this.kind} "${name}" replaces an earlier one of that name.`,
        );
      }
      this.entries.set(name, entry);
    }
  }

  protected remove(name: string): void {
    this.entries.delete(name);
  }

  /** Catches what the compiler would have, for definitions that come from JavaScript or from files. */
  protected check(name: unknown, shape: z.ZodType, definition: unknown): void {
    const { error } = shape.safeParse(definition);
    if (error) throw this.refusal(name, z.prettifyError(error));
  }

  protected refusal(name: unknown, reason: string): RegistrationError {
    return new RegistrationError(`Cannot register the ${this.kind} ${JSON.stringify(name)}: ${reason}`);
  }
}

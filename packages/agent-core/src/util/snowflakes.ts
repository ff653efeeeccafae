import { createHash } from 'node:crypto';

/** Early enough that every id has 19 digits, so ids sort as text. */
const EPOCH = Date.UTC(2015, 0, 1);
const EARLIEST = Date.UTC(2023, 0, 1);
const NODES = 2 ** 14;
const IDS_PER_TICK = 2 ** 8;

/** Makes 63-bit ids: 41 bits of time, 14 of node number, 8 of count. They rise even when the clock does not. */
export class Snowflakes {
  private node: bigint | undefined;
  private numbering: Promise<void> | undefined;
  private tick = 0;
  private count = 0;

  constructor(private readonly nextNodeNumber: () => Promise<number>) {}

  /** Must have resolved once before `next`. */
  ready(): Promise<void> {
    return (this.numbering ??= this.nextNodeNumber().then(
      (number) => void (this.node = BigInt(number % NODES)),
      (error: unknown) => {
        this.numbering = undefined;
        throw error;
      },
    ));
  }

  next(): string {
    const now = Math.max(Date.now(), EARLIEST) - EPOCH;
    if (now > this.tick || ++this.count === IDS_PER_TICK) {
      this.tick = Math.max(now, this.tick + 1);
      this.count = 0;
    }
    return String((BigInt(this.tick) << 22n) | (this.node! << 8n) | BigInt(this.count));
  }
}

/** An id that every process derives alike from the same parts. */
export function derivedId(kind: string, ...parts: string[]): string {
  return `${kind}-${createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 40)}`;
}

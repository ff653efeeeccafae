/** The exact number `units` × 10^-`scale`. */
export interface Decimal {
  readonly units: bigint;
  readonly scale: number;
}

export function parseDecimal(text: string): Decimal | undefined {
  const match = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = '', exponent = '0'] = match;
  const decimal = { units: BigInt(`${sign}${whole}${fraction}`), scale: fraction.length - Number(exponent) };
  return rescale(decimal, Math.max(decimal.scale, 0));
}

export function add(left: Decimal, right: Decimal): Decimal {
  const scale = Math.max(left.scale, right.scale);
  return { units: rescale(left, scale).units + rescale(right, scale).units, scale };
}

/** The quotient to `scale` places, with halves rounded away from zero. */
export function divide({ units, scale: from }: Decimal, divisor: bigint, scale: number): Decimal {
  const numerator = units * 10n ** BigInt(Math.max(scale - from, 0));
  const denominator = divisor * 10n ** BigInt(Math.max(from - scale, 0));
  return {
    units: (2n * numerator + (numerator < 0n ? -denominator : denominator)) / (2n * denominator),
    scale,
  };
}

export function rescale(decimal: Decimal, scale: number): Decimal {
  return decimal.scale === scale ? decimal : divide(decimal, 1n, scale);
}

/** Plain digits, with at least `minScale` places and no trailing zeros beyond them. */
export function formatDecimal({ units, scale }: Decimal, minScale = 0): string {
  const digits = String(units < 0n ? -units : units).padStart(scale + 1, '0');
  const point = digits.length - scale;
  const fraction = digits.slice(point).replace(/0+$/, '').padEnd(minScale, '0');
  return `${units < 0n ? '-' : ''}${digits.slice(0, point)}${fraction && '.'}${fraction}`;
}

/** The value of plain digits, if they are a whole number that fits a 64-bit column. */
export function asInt64(digits: string): bigint | undefined {
  return !digits.includes('.') && BigInt.asIntN(64, BigInt(digits)) === BigInt(digits)
    ? BigInt(digits)
    : undefined;
}

export interface Panel {
  readonly title: string;
  /** The first is Deputy's. */
  readonly bars: readonly { readonly name: string; readonly value: number }[];
}

const ROW = 22;
const LABEL_WIDTH = 220;
const BAR_WIDTH = 440;

/** Horizontal bars as SVG, every panel on one scale. */
export function renderChart(panels: readonly Panel[]): string {
  const scale = BAR_WIDTH / Math.max(...panels.flatMap(({ bars }) => bars.map(({ value }) => value)));
  const shapes = [
    '<text x="16" y="26" font-size="15" font-weight="600">CPU milliseconds per turn (less is better)</text>',
  ];
  let y = 30;
  for (const { title, bars } of panels) {
    shapes.push(`<text x="16" y="${(y += ROW + 8)}" font-weight="600">${title}</text>`);
    for (const [index, { name, value }] of bars.entries()) {
      const width = Math.round(value * scale);
      shapes.push(
        `<text x="${LABEL_WIDTH - 8}" y="${(y += ROW)}" text-anchor="end">${name}</text>`,
        `<rect x="${LABEL_WIDTH}" y="${y - 12}" width="${width}" height="15" rx="2" fill="${index === 0 ? '#2563eb' : '#a8b3c2'}"/>`,
        `<text x="${LABEL_WIDTH + width + 6}" y="${y}">${value.toFixed(1)}</text>`,
      );
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 ${y + 20}" width="720" font-family="sans-serif" font-size="13" fill="#1e293b">`,
    '<rect width="100%" height="100%" rx="8" fill="#fff"/>',
    ...shapes,
    '</svg>\n',
  ].join('\n');
}

const PANEL_WIDTH = 290;
const LABEL_WIDTH = 85;
const LONGEST_BAR = 140;
const ROW_HEIGHT = 28;
const MARGIN = 16;
const [FIRST_COLOUR, OTHER_COLOUR] = ['#7c3aed', '#94a3b8'];

export interface Panel {
  title: string;
  /** The first stands out. */
  bars: { name: string; value: number; shown: string }[];
}

function drawPanel({ title, bars }: Panel, place: number): string[] {
  const left = MARGIN + place * PANEL_WIDTH;
  const most = Math.max(...bars.map(({ value }) => value));
  const rows = bars.flatMap(({ name, value, shown }, row) => {
    const top = MARGIN + (row + 1) * ROW_HEIGHT;
    const [start, width] = [left + LABEL_WIDTH, Math.round((value / most) * LONGEST_BAR)];
    const colour = row === 0 ? FIRST_COLOUR : OTHER_COLOUR;
    return [
      `<text x="${left}" y="${top + 15}">${name}</text>`,
      `<rect x="${start}" y="${top}" width="${width}" height="20" rx="3" fill="${colour}"/>`,
      `<text x="${start + width + 6}" y="${top + 15}">${shown}</text>`,
    ];
  });
  return [`<text x="${left}" y="${MARGIN + 12}" font-weight="bold">${title}</text>`, ...rows];
}

/** An SVG picture of panels side by side, each with its own scale from zero. */
export function barChart(panels: Panel[]): string {
  const rows = 1 + Math.max(...panels.map(({ bars }) => bars.length));
  const size = `width="${panels.length * PANEL_WIDTH + MARGIN}" height="${rows * ROW_HEIGHT + 2 * MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="14">`,
    `<rect ${size} fill="white"/>`,
    ...panels.flatMap(drawPanel),
    '</svg>\n',
  ].join('\n');
}

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Figures, GameAudit } from '#shared/kit/audit';

const START = '<!-- figures: start -->';
const END = '<!-- figures: end -->';

function hasAudit(module: unknown): module is { default: GameAudit } {
  if (typeof module !== 'object' || module === null || !('default' in module)) return false;
  return typeof module.default === 'function';
}

/** What a game adds to its audit, if it has a `server/audit.ts`. */
export async function ownFigures(
  folder: string,
  matches: number,
  load = (path: string): Promise<unknown> => import(pathToFileURL(path).href),
): Promise<Figures[]> {
  const path = join(folder, 'server', 'audit.ts');
  if (!existsSync(path)) return [];
  const module: unknown = await load(path);
  if (!hasAudit(module)) throw new Error(`${path} must have a GameAudit as its default export.`);
  return module.default(matches);
}

function markdownOf({ title, method, columns, rows }: Figures): string {
  const [head = [], ...body] = [columns, ...rows].map((cells) =>
    cells.map((cell) => cell.replaceAll('|', '\\|')),
  );
  const widths = head.map((_, column) =>
    Math.max(3, ...[head, ...body].map((cells) => cells[column]?.length ?? 0)),
  );
  const table = [head, widths.map((width) => '-'.repeat(width)), ...body].map(
    (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`,
  );
  return `### ${title}\n\n${method}\n\n${table.join('\n')}`;
}

/** The text before and after the figures. A page without markers gets them at its end. */
function splitAtMarkers(path: string, text: string): [string, string] {
  const [start, end] = [text.indexOf(START), text.indexOf(END)];
  if (start < 0 && end < 0) return [`${text}\n## Figures\n\n`, ''];
  if (start < 0 || end < start) throw new Error(`${path} needs ${START} and then ${END}.`);
  return [text.slice(0, start), text.slice(end + END.length)];
}

/**
 * Rewrites the figures in a game's audit, and leaves the text around them as it is.
 *
 * @returns the file's path
 */
export function writeFigures(folder: string, title: string, figures: readonly Figures[]): string {
  const path = join(folder, 'docs', 'audits', 'deep-roast.md');
  const text = existsSync(path) ? readFileSync(path, 'utf8') : `# ${title}: Deep Roast\n`;
  const [before, after] = splitAtMarkers(path, text);
  const page = before + [START, ...figures.map(markdownOf), END].join('\n\n') + after;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, page.replace(/\n?$/, '\n'));
  return path;
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { winnerOf } from '#shared/kit/audit';
import { diceRace } from '#shared/kit/testing/dice-race';
import { ROOT } from '../setup/files.js';
import { scratchFolders } from '../testing/scratch-folder.ts';
import { ownFigures, writeFigures } from './audit.ts';
import { commonFigures } from './figures.ts';

const scratch = scratchFolders();
const PAGE = 'docs/audits/deep-roast.md';
const figures = (value: string) => [
  { title: 'Luck', method: 'By dice.', columns: ['Wins'], rows: [[value]] },
];

describe("an audit's page", () => {
  test('is made when there is none', async () => {
    const path = writeFigures(scratch(), 'Dice', figures('12%'));
    expect(readFileSync(path, 'utf8')).toMatch(/^# Dice: Deep Roast\n[^]*### Luck[^]*\| 12% +\|/);
  });

  test('gets new figures and keeps the words around them', async () => {
    const page = (inside: string) =>
      `Before.\n\n<!-- figures: start -->\n\n${inside}\n\n<!-- figures: end -->\n\nAfter.\n`;
    const path = writeFigures(scratch({ [PAGE]: page('Old.') }), 'Dice', figures('34%'));
    expect(readFileSync(path, 'utf8')).toBe(
      page('### Luck\n\nBy dice.\n\n| Wins |\n| ---- |\n| 34%  |'),
    );
  });

  test('is left alone when a marker is missing', async () => {
    const text = '<!-- figures: start -->\n\nWords.\n';
    const folder = scratch({ [PAGE]: text });
    expect(() => writeFigures(folder, 'Dice', [])).toThrow('<!-- figures: end -->');
    expect(readFileSync(join(folder, PAGE), 'utf8')).toBe(text);
  });
});

describe('the figures', () => {
  test('are the same on every run, and account for every match', () => {
    const run = { matches: 10, seats: 2 };
    const tables = commonFigures(diceRace, run);
    expect(commonFigures(diceRace, run)).toEqual(tables);
    const shares = tables[0]?.rows[0]?.map(parseFloat);
    expect(shares?.reduce((sum, share) => sum + share)).toBe(100);
    expect(tables[2]?.rows.map((row) => row.slice(0, 2))).toEqual([
      ['normal', 'easy'],
      ['hard', 'normal'],
    ]);
  });

  test('count a shared first place as a draw', () => {
    const placed = (...places: number[]) => places.map((place) => ({ place, score: 0 }));
    expect(winnerOf(placed(2, 1, 2))).toBe(1);
    expect(winnerOf(placed(1, 1, 3))).toBeUndefined();
  });

  test("include a game's own, if it has any", async () => {
    expect(await ownFigures(scratch(), 1)).toEqual([]);
    const own = await ownFigures(join(ROOT, 'games', 'mantimon'), 1);
    expect(own.map(({ title }) => title)).toEqual([
      'Starter decks',
      'Turns and endings',
      'The campaign',
    ]);
    expect(own[0]?.method).toContain('in 30 matches');
  });
});

import { describe, expect, test } from '@jest/globals';
import { cellsOf, shapeOf } from './pieces.ts';
import { turn } from './rotation.ts';

const NAMES = '0R2L';
const TABLES = {
  JLSTZ: {
    '0R': '0,0 -1,0 -1,1 0,-2 -1,-2',
    R0: '0,0 1,0 1,-1 0,2 1,2',
    R2: '0,0 1,0 1,-1 0,2 1,2',
    '2R': '0,0 -1,0 -1,1 0,-2 -1,-2',
    '2L': '0,0 1,0 1,1 0,-2 1,-2',
    L2: '0,0 -1,0 -1,-1 0,2 -1,2',
    L0: '0,0 -1,0 -1,-1 0,2 -1,2',
    '0L': '0,0 1,0 1,1 0,-2 1,-2',
  },
  I: {
    '0R': '0,0 -2,0 1,0 -2,-1 1,2',
    R0: '0,0 2,0 -1,0 2,1 -1,-2',
    R2: '0,0 -1,0 2,0 -1,2 2,-1',
    '2R': '0,0 1,0 -2,0 1,-2 -2,1',
    '2L': '0,0 2,0 -1,0 2,1 -1,-2',
    L2: '0,0 -2,0 1,0 -2,-1 1,2',
    L0: '0,0 1,0 -2,0 1,-2 -2,1',
    '0L': '0,0 -1,0 2,0 -1,2 2,-1',
  },
};

/** A stack that is solid but for room for these pieces. */
function carved(...pieces) {
  const rows = Array.from({ length: 12 }, () => Array(10).fill('#'));
  for (const { x, y } of pieces.flatMap(cellsOf)) rows[y][x] = '.';
  return rows.map((row) => row.join(''));
}

describe.each(Object.entries(TABLES))('the kicks of %s', (kinds, table) => {
  test.each(Object.entries(table))('%s tries %s, in that order', (change, kicks) => {
    const [from, to] = [...change].map((name) => NAMES.indexOf(name));
    const way = to === (from + 1) % 4 ? 'cw' : 'ccw';
    for (const kind of kinds) {
      const piece = { kind, rotation: from, x: 3, y: 4 };
      const ends = kicks.split(' ').map((kick) => {
        const [dx, dy] = kick.split(',').map(Number);
        return { kind, rotation: to, x: 3 + dx, y: 4 + dy };
      });
      for (const [index, end] of ends.entries()) {
        expect(turn(carved(end), piece, way)).toEqual(end);
        for (const later of ends.slice(index + 1)) {
          expect(turn(carved(end, later), piece, way)).not.toEqual(later);
        }
      }
      expect(turn(carved(piece), piece, way)).toBeUndefined();
    }
  });
});

test('a T points up, right, down and left as it turns clockwise', () => {
  const noses = ['1,2', '2,1', '1,0', '0,1'];
  for (const rotation of noses.keys()) {
    const cells = shapeOf('T', rotation).map(({ x, y }) => `${x},${y}`);
    expect(noses.filter((nose) => !cells.includes(nose))).toEqual([noses[(rotation + 2) % 4]]);
  }
});

test('an O turns on the spot', () => {
  const piece = { kind: 'O', rotation: 0, x: 0, y: 0 };
  expect(turn(carved(piece), piece, 'cw')).toEqual({ ...piece, rotation: 1 });
});

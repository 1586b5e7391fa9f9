import { expect, test } from '@jest/globals';
import { callOutOf, keyMoment } from './call-outs.ts';
import { cuesBetween, onCue } from './cues.ts';
import { soundOf } from './sounds.ts';

const well = {
  rows: ['####..####'],
  kind: 'O',
  rotation: 0,
  x: 4,
  y: 9,
  piece: 0,
  lines: 0,
  combo: 0,
  canHold: true,
};
const clear = {
  type: 'cleared',
  seat: 0,
  rows: [0],
  combo: 1,
  tSpin: false,
  emptied: false,
  backToBack: false,
};

test.each([
  [{ y: 8 }, []],
  [{ x: 3 }, [{ type: 'moved' }]],
  [{ rotation: 1, x: 3 }, [{ type: 'turned' }]],
  [{ canHold: false, x: 3 }, [{ type: 'held' }]],
  [
    { piece: 1, lines: 1, combo: 1 },
    [
      { type: 'locked', dropped: 9 },
      { type: 'cleared', rows: [0] },
    ],
  ],
])('a change of %j is seen at once', (change, cues) => {
  expect(cuesBetween(well, { ...well, ...change }, 0)).toMatchObject(cues);
});

test("the server's word on a predicted clear adds only its flourish", () => {
  const heard = [];
  let draw, tell;
  const source = { stage: { onFrame: (one) => (draw = one) }, onEvent: (one) => (tell = one) };
  onCue(source, ({ type, seat }) => heard.push([type, seat]));
  draw({ predicted: { seat: 0, current: { wells: [well] } } });
  tell({ ...clear, tSpin: true });
  tell({ ...clear, seat: 1 });
  expect(heard).toEqual([
    ['flourish', 0],
    ['cleared', 1],
  ]);
});

test("a player doesn't hear a rival's clear, and a spectator does, however long the combo", () => {
  expect(soundOf(clear, 1)).toBeUndefined();
  expect(soundOf({ ...clear, combo: 30 }, undefined).notes).toHaveLength(2);
});

test.each([
  [{}, [], undefined],
  [{ rows: [0, 1, 2, 3], backToBack: true }, ['calls.lines.4', 'calls.backToBack'], 'moments.four'],
  [{ tSpin: true, combo: 2 }, ['calls.tSpin', 'calls.lines.1', 'calls.combo'], 'moments.tSpin'],
])('a clear with %j is called and marked', (change, calls, moment) => {
  expect(callOutOf({ ...clear, ...change }, (key) => key)).toEqual(calls);
  expect(keyMoment({ ...clear, ...change })?.label).toBe(moment);
});

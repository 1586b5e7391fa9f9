import { expect, test } from '@jest/globals';
import { telemetryReportShape } from '#shared/protocol/telemetry';
import { Recorder } from './recorder.ts';

test('the frame rate leaves out time spent hidden, and is told once', () => {
  const recorder = new Recorder();
  for (const start of [0, 60_000]) {
    for (let ms = 0; ms <= 1000; ms += 20) recorder.frame(start + ms);
    recorder.pause();
  }
  expect(recorder.take('room')).toEqual({ screen: 'room', fps: 50, errors: [] });
  expect(recorder.take('room')).toBeUndefined();
});

test('an error is told once, without its message or the address of the page', () => {
  const error = new TypeError('Ada has the token abc');
  error.stack = [
    `TypeError: ${error.message}`,
    '    at draw (http://localhost/assets/index-a_1.js:3:14)',
    '    at http://localhost/players/Ada:1:1',
    'run@http://localhost/assets/pong.js:1:5',
  ].join('\n');
  const recorder = new Recorder();
  for (const thrown of [error, error, 'Ada']) recorder.error(thrown);
  expect(recorder.take('menu').errors).toEqual([
    { kind: 'TypeError', stack: ['index-a_1.js:3:14', 'pong.js:1:5'] },
    { kind: 'Unknown', stack: [] },
  ]);
});

test('a flood of errors still makes a report that the server takes', () => {
  const recorder = new Recorder();
  for (let line = 0; line < 50; line++) {
    recorder.error(Object.assign(new Error('x'), { stack: `/assets/a.js:${line}:1\n`.repeat(20) }));
  }
  expect(telemetryReportShape.parse(recorder.take('menu')).errors).toHaveLength(5);
});

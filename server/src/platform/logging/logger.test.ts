import { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { EntityNotFoundError, QueryFailedError } from 'typeorm';
import { LogOutput } from './log-output.ts';
import { countingExceptions, createLogger } from './logger.ts';

function logging({ terminal = false, level = 'info', finish = (done) => done() } = {}) {
  const lines = [];
  const stream = new Writable({
    write(chunk, _encoding, done) {
      lines.push(String(chunk));
      finish(done);
    },
  });
  const output = new LogOutput(stream, terminal);
  const secrets = ['the-"admin"-key', undefined];
  return { lines, stream, logger: createLogger({ level, output, secrets, processId: () => 'p1' }) };
}

test('a line is JSON with its time, level, part and ids', () => {
  const { lines, logger } = logging();
  logger.child({ logger: 'rooms' }).child({ roomId: 'r1' }).info({ matchId: 'm1' }, 'Hello');
  expect(JSON.parse(lines[0])).toEqual({
    ts: expect.stringMatching(/^\d{4}-.*Z$/),
    level: 'info',
    logger: 'rooms',
    msg: 'Hello',
    pid: process.pid,
    processId: 'p1',
    roomId: 'r1',
    matchId: 'm1',
  });
});

test('a terminal gets readable lines, which text cannot steer', () => {
  const { lines, logger } = logging({ terminal: true });
  const err = new Error('outer', { cause: new Error('inner') });
  logger.child({ logger: 'http' }).error({ err, requestId: 'q1' }, 'Bad\u001b[2J');
  expect(lines[0]).toMatch(/^\[\d\d:\d\d:\d\d\.\d+\] ERROR: Bad.*"requestId":"q1"/);
  expect(lines[0]).not.toContain('\u001b');
  expect(lines[0]).toMatch(/Error: outer\n[^]*Error: inner/);
});

const driverError = Object.assign(new Error('bad uuid: "hunter22"'), { detail: '(hunter22)' });
const failedQuery = new QueryFailedError('SELECT $1', ['hunter22'], driverError);
const hash = `$2b$10$${'hunter22'.padEnd(53, 'x')}`;

test.each([
  ["a query's parameters", { err: failedQuery }, 'bad uuid'],
  ['a cause', { err: new Error('Outer', { cause: failedQuery }) }, 'bad uuid'],
  ['a row not found', { err: new EntityNotFoundError('players', { key: 'hunter22' }) }, 'players'],
  ["a URL's password", { err: new Error('At postgres://ada:p@hunter22@db/x') }, '@db/x'],
  ["a URL's query", { url: 'postgres://db/x?password=hunter22&user=ada' }, 'user=ada'],
  ['a field', { body: { name: 'Ada', newPassword: 'hunter22' } }, 'Ada'],
  ['a header', { headers: { 'x-admin-token': 'hunter22', host: 'here' } }, 'here'],
  ['quoted JSON', { err: new Error('In {"password":"hunter22"} at 3') }, 'at 3'],
  ["a player's token", { err: 'Bad eyJhbGci.eyJzdWIi.hunter22, sorry' }, 'sorry'],
  ["a password's hash", { note: `Row ${hash} failed` }, 'failed'],
  ['a secret setting', { err: new Error('Not the-"admin"-key, sorry') }, 'sorry'],
])('no secret is logged from %s', (_, fields, kept) => {
  for (const terminal of [false, true]) {
    const { lines, logger } = logging({ terminal });
    logger.error(fields, 'It went wrong');
    expect(lines[0]).toContain(kept);
    expect(lines[0]).not.toMatch(/hunter22|-key/);
  }
});

test('a stuck output holds a bounded amount, and the loss is told once it moves', () => {
  let stuck = true;
  let release;
  const { lines, stream, logger } = logging({
    finish: (done) => (stuck ? (release = done) : done()),
  });
  for (let i = 0; i < 300; i++) logger.info('x'.repeat(10_000));
  expect(stream.writableLength).toBeLessThan(1_100_000);
  stuck = false;
  release();
  const written = lines.length;
  logger.info('Again');
  expect(lines.slice(written).map((line) => JSON.parse(line))).toMatchObject([
    { level: 'warn', lost: 300 - written },
    { msg: 'Again' },
  ]);
});

test('a failing output throws nothing', async () => {
  const { stream, logger } = logging({ finish: (done) => done(new Error('EPIPE')) });
  for (let i = 0; i < 3; i++) await setImmediate(logger.info('Hello'));
  expect(stream.errored.message).toBe('EPIPE');
});

test.each(['info', 'silent'])('errors with an err are counted at level %s', (level) => {
  let count = 0;
  const { lines, logger } = logging({ level });
  const counting = countingExceptions(logger, { inc: () => count++ });
  const room = counting.child({ logger: 'rooms' }).child({ roomId: 'r1' });
  room.error({ err: new Error('Counted') }, 'One');
  room.warn({ err: new Error('Not counted') }, 'Two');
  room.error('Three');
  expect(count).toBe(1);
  expect(lines.filter((line) => line.includes('r1'))).toHaveLength(level === 'info' ? 3 : 0);
});

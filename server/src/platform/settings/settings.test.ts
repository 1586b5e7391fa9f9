import { resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { parseSettings } from './settings.ts';

test('nothing needs to be set, and an empty value counts as unset', () => {
  expect(parseSettings({ PORT: '', DB_URL: ' ' })).toMatchObject({
    PORT: 5050,
    DATA_DIR: resolve('data'),
    SIGN_UP: true,
    MATCH_BY_RATING: true,
    LOG_LEVEL: 'info',
  });
});

test('case and stray spaces are forgiven', () => {
  expect(parseSettings({ SIGN_UP: 'OFF', LOG_LEVEL: ' Warn', PORT: '80 ' })).toMatchObject({
    SIGN_UP: false,
    LOG_LEVEL: 'warn',
    PORT: 80,
  });
});

test.each([
  [{ PORT: 'abc' }, 'PORT must be a port from 0 to 65535, not "abc".'],
  [{ PORT: '65536' }, 'PORT must be a port from 0 to 65535, not "65536".'],
  [{ SIGN_UP: 'maybe' }, 'SIGN_UP must be "on" or "off", not "maybe".'],
  [
    { DB_URL: 'mysql://root:secret@db/arcade' },
    'DB_URL must be a postgres:// or postgresql:// URL.',
  ],
  ...['redis:6379', 'http://:secret@cache', 'redis://:secret@cache/one'].map((REDIS_URL) => [
    { REDIS_URL },
    'REDIS_URL must be a redis:// or rediss:// URL, such as redis://host:6379/0.',
  ]),
  ...['/', 'example.org:99999/n1', 'example.org/n1?a'].map((PUBLIC_ADDRESS) => [
    { PUBLIC_ADDRESS },
    `PUBLIC_ADDRESS must be a path such as /n1, or a host, port and path such as example.org:5050/n1, not "${PUBLIC_ADDRESS}".`,
  ]),
  [{ JWT_SECRET: 'short' }, 'JWT_SECRET must be at least 16 characters long.'],
])('%j is refused in one line that shows no secret', (environment, message) => {
  expect(() => parseSettings(environment)).toThrow(new Error(message));
});

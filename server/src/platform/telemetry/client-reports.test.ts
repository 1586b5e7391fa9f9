import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { call } from '#server/testing/test-player';
import { useTestServer } from '#server/testing/use-test-server';
import { ClientReports } from './client-reports.ts';

const server = useTestServer();
const post = (body) => call(server().url, 'POST', '/api/telemetry', { body });

test('the latest thousand reports are kept, and a hundred are logged, then one in 10 s', () => {
  let now = 0;
  const lines = [];
  const logger = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
  const reports = new ClientReports({ now: () => now }, logger);
  for (let fps = 0; fps <= 1000; fps++, now += 105)
    reports.add({ screen: 'room', fps, errors: [] });
  expect(reports.recent()).toHaveLength(1000);
  expect(reports.recent()[0]).toEqual({ screen: 'room', fps: 1000, errors: [], at: 105_000 });
  expect(lines).toHaveLength(110);
  expect(lines[7]).toMatchObject({ screen: 'room', fps: 7 });
});

test.each([
  {},
  { screen: '/players/Ada' },
  { screen: 'room', fps: -1 },
  { screen: 'room', errors: [{ kind: 'Error', stack: ['free text'] }] },
])('%j is refused', async (body) => {
  expect((await post(body)).body.error.code).toBe('invalid_request');
});

test('reports need no sign-in, and are rationed', async () => {
  const statuses = [];
  for (let i = 0; i <= 100; i++) statuses.push((await post({ screen: 'menu', fps: 60 })).status);
  expect(statuses).toEqual([...Array(100).fill(200), 429]);
});

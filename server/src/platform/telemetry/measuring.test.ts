import { mkdtempSync, rmSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { pino } from 'pino';
import { ManualClock } from '#server/testing/manual-clock';
import { watchBackups } from '../backup/backup-folder.ts';
import { HealthCheck } from './health.ts';
import { Metrics } from './metrics.ts';

function measuring() {
  const clock = new ManualClock();
  const metrics = new Metrics(clock);
  metrics.recent.start();
  return { clock, metrics };
}

test('durations are taken in milliseconds and scraped in seconds', async () => {
  const { metrics } = measuring();
  for (const ms of [250, 4000]) metrics.roundTrip.record(ms);
  const scraped = await metrics.registry.getSingleMetricAsString('arcadehub_round_trip_seconds');
  expect(scraped).toMatch(/le="0.1"} 0\n[^]*le="0.25"} 1\n[^]*_sum 4.25\n.*_count 2/);
});

test('the means and the rate are of the recent past, however often they are read', () => {
  const { clock, metrics } = measuring();
  for (const ms of [40, 80]) metrics.roundTrip.record(ms);
  Object.assign(metrics.packets, { received: 50, sent: 50 });
  clock.advance(10_000);

  const recent = { avg_latency_ms: 60, avg_network_latency_ms: 60, packets_per_second: 10 };
  expect([metrics.figures(), metrics.figures()]).toMatchObject([recent, recent]);
  clock.advance(5000);
  expect(metrics.figures()).toMatchObject({ avg_latency_ms: 0, packets_per_second: 0 });
});

test('health fails while the database is silent, and while the process drains', async () => {
  const database = { read: () => new Promise(() => {}) };
  const [membership, backplane] = [{ draining: false }, { status: () => 'unused' }];
  const health = new HealthCheck({
    database,
    membership,
    backplane,
    logger: pino({ level: 'silent' }),
  });
  jest.useFakeTimers();
  const report = health.report();
  jest.advanceTimersByTime(2000);
  jest.useRealTimers();
  expect(await report).toMatchObject({ status: 'failing', database: 'down' });
  database.read = async () => true;
  expect(await health.report()).toMatchObject({ status: 'ok', database: 'up' });
  membership.draining = true;
  expect(await health.report()).toMatchObject({ status: 'failing', draining: true });
});

test('a restart does not move the first start', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'arcadehub-'));
  await watchBackups(measuring().metrics, folder);
  utimesSync(join(folder, 'first-start'), 1000, 1000);
  const { metrics } = measuring();
  await watchBackups(metrics, folder);
  rmSync(folder, { recursive: true });
  const name = 'arcadehub_first_start_timestamp_seconds';
  expect(await metrics.registry.getSingleMetricAsString(name)).toMatch(/ 1000$/);
});

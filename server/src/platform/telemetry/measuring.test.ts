import { EventEmitter } from 'node:events';
import { mkdtempSync, rmSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { pino } from 'pino';
import { Histogram, Registry } from 'prom-client';
import { ManualClock } from '#server/testing/manual-clock';
import { HealthCheck } from './health.ts';
import { Metrics } from './metrics.ts';
import { PlainHistogram } from './plain-histogram.ts';
import { watchStorage } from './storage-gauges.ts';

function measuring() {
  const clock = new ManualClock();
  const metrics = new Metrics(clock);
  metrics.recent.start();
  return { clock, metrics };
}

test("a plain histogram is scraped just like prom-client's own", async () => {
  const [ours, theirs] = [new Registry(), new Registry()];
  const named = { name: 'wait_seconds', help: 'Waits.' };
  const plain = new PlainHistogram({ ...named, boundsMs: [250, 1000] }, ours);
  const stock = new Histogram({ ...named, buckets: [0.25, 1], registers: [theirs] });
  for (const ms of [0, 250, 500, 1000, 4000]) {
    plain.record(ms);
    stock.observe(ms / 1000);
  }
  expect(await ours.metrics()).toBe(await theirs.metrics());
});

test('the means and the rate are of the recent past, however often they are read', () => {
  const { clock, metrics } = measuring();
  const socket = Object.assign(new EventEmitter(), { ping() {} });
  metrics.traffic.watch(socket);
  socket.emit('pong');
  for (const ms of [40, 80]) {
    socket.ping();
    clock.advance(ms);
    socket.emit('pong');
  }
  for (let i = 0; i < 50; i++) socket.emit('message');
  metrics.traffic.packetsOut += 50;
  clock.advance(10_000 - 120);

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
  await watchStorage(measuring().metrics, {}, folder);
  utimesSync(join(folder, 'first-start'), 1000, 1000);
  const { metrics } = measuring();
  await watchStorage(metrics, {}, folder);
  rmSync(folder, { recursive: true });
  const name = 'arcadehub_first_start_timestamp_seconds';
  expect(await metrics.registry.getSingleMetricAsString(name)).toMatch(/ 1000$/);
});

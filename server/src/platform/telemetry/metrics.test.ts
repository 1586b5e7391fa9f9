import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, describe, expect, test } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import { figuresShape } from '#shared/protocol/health';
import { DEPLOY, hasPrometheus, startPrometheus } from '#server/testing/prometheus';
import { COUNTDOWN_MS, pass, playTwo, resultAt } from '#server/testing/scenes';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'arcadehub-'));
afterAll(() => rmSync(DATA_DIR, { recursive: true }));
const server = useTestServer({ env: { DATA_DIR } });

async function scrape() {
  const text = await (await fetch(`${server().adminUrl}/metrics`)).text();
  const samples = [...text.matchAll(/^([^#\s]+) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

test('the figures follow a match, and count people rather than sockets', async () => {
  const { ada, adaSocket, boSocket, code } = await playTwo(server());
  await ada.enter('/api/lobby');
  await (await server().signIn()).join(code, { as: 'spectator' });
  await (await server().signIn()).host({ game: 'snake' });
  await pass(server(), 1000, adaSocket);

  const during = { active_matches: 1, players_online: 4, active_players: 2, ticks_processed: 20 };
  const scraped = await scrape();
  expect(scraped).toMatchObject(during);
  expect(scraped.arcadehub_packets_sent_total).toBeGreaterThan(40);
  expect(scraped.arcadehub_packets_received_total).toBeGreaterThan(2);
  for (const name of Object.keys(figuresShape.shape)) expect(scraped).toHaveProperty(name);
  expect(figuresShape.parse((await server().admin('/admin/metrics')).body)).toMatchObject(during);
  expect((await fetch(`${server().url}/metrics`)).status).toBe(404);

  boSocket.send('resign');
  await resultAt(adaSocket);
  expect(await scrape()).toMatchObject({ active_matches: 0, active_players: 0, players_online: 4 });
});

test('a failing database shows in health and in the figures, and so does its return', async () => {
  const file = new Sqlite(join(DATA_DIR, 'arcadehub.sqlite'));
  file.exec('ALTER TABLE secrets RENAME TO away; ALTER TABLE players RENAME TO gone');
  try {
    expect(await server().admin('/admin/health')).toEqual({
      status: 503,
      body: { status: 'failing', database: 'down', redis: 'unused', draining: false },
    });
    await expect(server().signIn()).rejects.toThrow('Refused with 5');
    expect(server().errors.splice(0)).toHaveLength(1);
    expect(await scrape()).toMatchObject({
      arcadehub_database_up: 0,
      arcadehub_exceptions_total: 1,
    });
  } finally {
    file.exec('ALTER TABLE away RENAME TO secrets; ALTER TABLE gone RENAME TO players').close();
  }
  expect(await server().admin('/admin/health')).toMatchObject({ status: 200 });
  expect(await scrape()).toMatchObject({ arcadehub_database_up: 1 });
});

test('the last backup is the newest finished one', async () => {
  expect((await scrape()).arcadehub_last_backup_timestamp_seconds).toBe(0);
  mkdirSync(join(DATA_DIR, 'backups'));
  const files = { 'arcadehub-a': 200, 'arcadehub-b': 100, 'arcadehub-c.part': 300, notes: 400 };
  for (const [name, seconds] of Object.entries(files)) {
    writeFileSync(join(DATA_DIR, 'backups', name), '');
    utimesSync(join(DATA_DIR, 'backups', name), seconds, seconds);
  }
  expect((await scrape()).arcadehub_last_backup_timestamp_seconds).toBe(200);
});

const deployed = (file) => readFileSync(join(DEPLOY, file), 'utf8');
const describeIfFound = hasPrometheus() ? describe : describe.skip;

/** The selectors in a query: whatever is a name, but no function, keyword or label. */
function selectorsOf(query) {
  const bare = query.replace(/\[\w+\]|\bby \([^)]*\)|\band\b/g, ' ');
  return bare.match(/\b[a-z_]\w*\b(?!\s*\()(\{[^}]*\})?/g);
}

describeIfFound('with Prometheus', () => {
  test('promtool finds that each alert fires, and stays quiet when it should', () => {
    const cases = deployed('alerts.test.yml');
    for (const [, name] of deployed('alerts.yml').matchAll(/alert: (\w+)/g)) {
      expect(cases).toMatch(
        new RegExp(`alertname: ${name}\\s+eval_time: \\w+\\s+exp_alerts:\\s+-`),
      );
      expect(cases).toMatch(new RegExp(`alertname: ${name}, eval_time: \\w+, exp_alerts: \\[\\]`));
    }
    for (const command of ['check config prometheus.yml', 'test rules alerts.test.yml']) {
      const run = spawnSync('promtool', command.split(' '), { cwd: DEPLOY, encoding: 'utf8' });
      expect([run.status, run.stdout + run.stderr]).toEqual([
        0,
        expect.stringContaining('SUCCESS'),
      ]);
    }
  });

  test('a match is scraped, and every dashboard and alert query finds its metric', async () => {
    const [ada, bo] = [await server().signIn('Ada'), await server().signIn('Bo')];
    const adaQueue = await ada.enter('/api/queue', { game: 'pong' });
    await pass(server(), 2000, adaQueue);
    const boQueue = await bo.enter('/api/queue', { game: 'pong' });
    const sockets = [await ada.takeSeat(adaQueue), await bo.takeSeat(boQueue)];
    await pass(server(), COUNTDOWN_MS + 1000, ...sockets);

    const prometheus = await startPrometheus(new URL(server().adminUrl).port);
    const valuesOf = async (query) =>
      (await prometheus.ask('query', { query })).result.map(({ value }) => Number(value[1]));
    try {
      const twiceWithPings =
        'count_over_time(up[1m]) > 1 and arcadehub_round_trip_seconds_count > 0';
      await until(async () => {
        await pause(100);
        return (await valuesOf(twiceWithPings)).length > 0;
      }, 'two scrapes and a ping');
      expect(await valuesOf('active_matches')).toEqual([1]);
      expect(await valuesOf('arcadehub_tick_lateness_seconds_count')).toEqual([20]);
      expect(await valuesOf('arcadehub_queue_wait_seconds_sum')).toEqual([2]);

      const { panels } = JSON.parse(deployed('grafana/dashboards/arcadehub.json'));
      const charted = panels
        .flatMap(({ targets = [] }) => targets)
        .map(({ expr }) => expr.replaceAll('$instance', '.*').replaceAll('$__rate_interval', '1m'));
      const { groups } = await prometheus.ask('rules');
      const alerted = groups.flatMap(({ rules }) => rules).map(({ query }) => query);
      expect([charted.length > 0, alerted.length]).toEqual([true, 7]);

      const empty = [];
      for (const query of alerted) await valuesOf(query);
      for (const query of new Set([...charted, ...[...charted, ...alerted].flatMap(selectorsOf)])) {
        if ((await valuesOf(query)).length === 0) empty.push(query);
      }
      expect(empty).toEqual([]);
    } finally {
      await prometheus.stop();
    }
  });
});

import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { showProgress } from '#server/cli/show-progress';
import { ManualClock } from '#server/testing/manual-clock';
import { pgDumpLack } from '#server/testing/pg-dump-lack';
import { describeOnEachDatabase, postgresTitle } from '#server/testing/test-databases';
import { summarize } from '../../../../tools/test/summary.ts';
import { parseSettings } from '../settings/settings.ts';
import { NightEntity, NightlyBackup } from './nightly-backup.ts';
import { findPostgresProgram } from './postgres-programs.ts';
import { libpqEnvironment } from './postgres-target.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const scheduleOf = (text) => parseSettings({ BACKUP_SCHEDULE: text }).BACKUP_SCHEDULE;
const schedule = scheduleOf('');

const backupsIn = (folder) => readdirSync(folder).filter((name) => name !== 'backup-files');
const fileSetsIn = (folder) => readdirSync(join(folder, 'backup-files'));

describeOnEachDatabase(
  'the nightly backup',
  (context) => {
    async function arcade() {
      const options = await context.fresh();
      const clock = new ManualClock();
      const lines = [];
      const logger = pino({}, { write: (line) => lines.push(JSON.parse(line).msg) });
      const nextNight = () => schedule.nextRun(new Date(clock.now())).getTime();
      const toMorning = () => clock.stall(nextNight() + MINUTE - clock.now());
      toMorning();
      const plan = { options, schedule, firstStart: clock.now() };
      const database = await context.open(options);
      const start = async () =>
        new NightlyBackup(plan, { database: await context.open(options), clock, logger });
      const folder = join(options.dataDir, 'backups');
      return { clock, lines, folder, database, start, toMorning, nextNight };
    }

    test('two processes make one a night, keep seven, and delete nothing else', async () => {
      const { lines, folder, start, toMorning } = await arcade();
      const both = [await start(), await start()];
      const look = () => Promise.all(both.map((one) => one.look()));
      const earlier = [1, 2, 3, 4, 5, 6].map(
        (day) => `arcadehub-nightly-2020-01-0${day}T030000Z.dump`,
      );
      const own = ['arcadehub-2019-01-01T030000Z.dump', `${earlier[0]}.gz`, 'mine.part', 'notes'];
      mkdirSync(folder);
      for (const name of [...earlier, ...own, `${earlier[0]}.0a1b2c3d.part`]) {
        writeFileSync(join(folder, name), '');
        mkdirSync(join(folder, 'backup-files', `${name.replace(/\.\w+\.part.*/, '')}.files`), {
          recursive: true,
        });
      }
      await look();
      expect(lines).toEqual([]);
      for (let night = 1; night <= 3; night++) {
        toMorning();
        await look();
        await look();
        expect(lines).toEqual(Array(night).fill('The nightly backup was made'));
      }
      const left = backupsIn(folder);
      expect(left).toEqual(expect.arrayContaining([...own, ...earlier.slice(2)]));
      expect(left).toHaveLength(own.length + 7);
      expect(fileSetsIn(folder).sort()).toEqual(left.map((name) => `${name}.files`).sort());
    });

    test('a night that was missed, failed or left by a dead process is made up once', async () => {
      const { clock, lines, folder, database, start, toMorning, nextNight } = await arcade();
      const after = async (ms) => {
        clock.stall(ms);
        await (await start()).look();
        return backupsIn(folder).length;
      };
      expect(await after(3 * DAY + 300 * MINUTE)).toBe(1);
      expect(await after(60 * MINUTE)).toBe(1);

      const dueAt = nextNight();
      const claim = { dueAt, heldUntil: dueAt + 5 * MINUTE, done: false };
      await database.transaction((queries) => queries.insert(NightEntity, claim));
      toMorning();
      expect(await after(0)).toBe(1);
      expect(await after(5 * MINUTE)).toBe(2);

      rmSync(folder, { recursive: true });
      writeFileSync(folder, 'in the way');
      const nightly = await start();
      toMorning();
      for (let tries = 0; tries < 2; tries++) {
        clock.stall(30 * MINUTE);
        await nightly.look();
      }
      expect(lines.slice(2)).toEqual([expect.stringMatching(/failed.*backups/)]);
      rmSync(folder);
      mkdirSync(folder);
      expect(await after(MINUTE)).toBe(0);
      expect(await after(30 * MINUTE)).toBe(1);
    });

    test('a stop leaves no file, and the night to the next start', async () => {
      const { lines, folder, start, toMorning } = await arcade();
      const nightly = await start();
      toMorning();
      await Promise.all([nightly.look(), nightly.stop()]);
      expect([lines, backupsIn(folder), fileSetsIn(folder)]).toEqual([[], [], []]);
      await (await start()).look();
      expect(backupsIn(folder)).toHaveLength(1);
    });

    if (context.kind === 'PostgreSQL') {
      test('a missing or old pg_dump is named with its cure', async () => {
        await expect(findPostgresProgram('pg_dump', 15, 'oldest', [])).rejects.toThrow(
          /^pg_dump was not found.*postgresql-client-15/,
        );
        await expect(findPostgresProgram('pg_dump', 99, 'oldest')).rejects.toThrow(
          /^pg_dump is version \d+, older than the database.*99 or later/,
        );
      });
    }
  },
  await pgDumpLack(),
);

test('tests that are skipped for want of pg_dump do not blame the database', () => {
  const skipped = [postgresTitle('a backup', 'pg_dump was not found.')];
  const [line] = summarize([{ passed: 0, failed: 0, skipped }], { noSkip: false }).lines;
  expect(line).toContain('pg_dump');
  expect(line).not.toContain('PostgreSQL was not found');
});

test('the schedule is a time of day, a cron pattern or off', () => {
  const next = (text) => scheduleOf(text).nextRun(new Date(2030, 0, 1));
  expect(next('')).toEqual(new Date(2030, 0, 1, 3));
  expect(next('9:05')).toEqual(new Date(2030, 0, 1, 9, 5));
  expect(next('30 12 * * FRI')).toEqual(new Date(2030, 0, 4, 12, 30));
  expect(scheduleOf('OFF')).toBe('off');
  for (const text of ['25:00', 'nightly', '0 3 31 2 *', '2040-01-01T03:00:00', '* * * * * *']) {
    expect(() => scheduleOf(text)).toThrow('BACKUP_SCHEDULE must be off, a time');
  }
});

test("PostgreSQL's programs are told what the driver reads from the settings", () => {
  const url = 'postgres://ada:p%40ss@[::1]:6000/arcade?sslmode=no-verify';
  expect(libpqEnvironment({ url })).toMatchObject({
    PGHOST: '::1',
    PGPORT: '6000',
    PGUSER: 'ada',
    PGPASSWORD: 'p@ss',
    PGDATABASE: 'arcade',
    PGSSLMODE: 'require',
  });
  expect(libpqEnvironment({ url, password: 'a b+c%' }).PGPASSWORD).toBe('a b+c%');
});

test('progress takes one line of a terminal, and plain lines elsewhere', async () => {
  async function shown(isTTY) {
    let text = '';
    const job = async (progress) => [progress('Copying', '1 of 2'), progress('Checking')];
    await showProgress(job, { isTTY, write: (more) => (text += more) });
    return text;
  }
  expect(await shown(false)).toBe('Copying: 1 of 2\nChecking\n');
  expect(await shown(true)).toBe('\r\x1b[KCopying: 1 of 2\r\x1b[KChecking\r\x1b[K');
});

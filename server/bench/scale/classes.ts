import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { at } from '#shared/kit/at';
import { classResultsShape } from '#shared/protocol/classes';
import { withDatabase } from '#server/cli/games';
import { SUBJECTS } from '#server/main';
import { ClassTeacherEntity } from '#server/people/classes/class-entities';
import { PlayerEntity } from '#server/people/players/player-entity';
import { newTeacher } from '#server/testing/class-scenes';
import { findPostgres } from '#server/testing/postgres-server';
import { ServerProcess } from '#server/testing/server-process';
import type { Service } from '#server/testing/service';
import { markdownTable } from '../markdown-table.ts';
import { wait } from '../measure.ts';
import { median } from '../median.ts';
import { playerId, populateSchool, SCHOOL } from '../players/population.ts';

const [FEW, MANY] = [30, 300];
const MAX_RATIO = 1.5;
const WARM_UPS = 30;
const SAMPLES = 91;
/** Keeps the teacher under the limit on calls. */
const REST_SECONDS = 0.04;
const PAGES = { 'The class page': '', 'The markbook': '/results.csv', 'The record': '/record' };

type Disposable = Pick<Service, 'dispose'>;
/** @returns the milliseconds that a page of the nth class took */
type Timer = (page: string, nth: number) => Promise<number>;

async function openSchool(classes: number, kept: Disposable[], url?: string): Promise<Timer> {
  const dataDir = await mkdtemp(join(tmpdir(), 'arcadehub-bench-'));
  const options = { subjects: SUBJECTS, dataDir, url };
  await withDatabase(options, (database) => populateSchool(database, classes));
  const server = await ServerProcess.create({ DATA_DIR: dataDir, DB_URL: url });
  kept.push(server);
  await server.start();
  const teacher = await newTeacher(server, 'Ms Hall');
  const ids = Array.from({ length: FEW }, (_, nth) => playerId((nth * classes) / FEW));
  await withDatabase(options, (database) =>
    database.transaction(async (queries) => {
      const { id } = await queries.findOneByOrFail(PlayerEntity, { username: teacher.username });
      await queries.insert(
        ClassTeacherEntity,
        ids.map((classId) => ({ playerId: id, classId })),
      );
    }),
  );
  const { body } = await teacher.call('GET', `/api/classes/${at(ids, 1)}/results`);
  const played = classResultsShape.parse(body).pupils.map((pupil) => pupil.played);
  if (played.length !== SCHOOL.pupils || played.some((count) => count !== SCHOOL.matches))
    throw new Error(`A class has played ${played.join()} matches.`);
  const headers = { Authorization: `Bearer ${teacher.token}` };
  return async (page, nth) => {
    const start = performance.now();
    const answer = await fetch(`${server.url}/api/classes/${at(ids, nth)}${page}`, { headers });
    const text = await answer.text();
    if (!answer.ok) throw new Error(text);
    return performance.now() - start;
  };
}

async function rowsOf(title: string, start?: () => Promise<Service>): Promise<string[][]> {
  const kept: Disposable[] = [];
  try {
    const timers: Timer[] = [];
    for (const classes of [FEW, MANY]) {
      const postgres = await start?.();
      if (postgres) kept.push(postgres);
      timers.push(await openSchool(classes, kept, postgres?.url));
    }
    const pages = Object.entries(PAGES).map(([name, path]) => ({
      name,
      path,
      times: timers.map((): number[] => []),
    }));
    // The sizes take turns, so that a change in other load falls on both alike.
    for (let round = 0; round < WARM_UPS + SAMPLES; round++) {
      for (const { path, times } of pages)
        for (const [size, time] of timers.entries())
          at(times, size).push(await time(path, round % FEW));
      await wait(REST_SECONDS);
    }
    return pages.map(({ name, times }) => {
      const medians = times.map((all) => median(all.slice(WARM_UPS)));
      const ratio = at(medians, 1) / at(medians, 0);
      if (ratio > MAX_RATIO) process.exitCode = 1;
      return [name, title, ...[...medians, ratio].map((figure) => figure.toFixed(2))];
    });
  } finally {
    for (const part of kept.reverse()) await part.dispose();
  }
}

/** What a teacher's pages cost in a school, and in one of ten times the size. */
export async function manyClasses(): Promise<string> {
  const postgres = await findPostgres();
  if (!postgres) throw new Error('PostgreSQL was not found.');
  return markdownTable(
    ['Page', 'Database', `ms at ${FEW} classes`, `ms at ${MANY}`, 'Ratio'],
    [...(await rowsOf('SQLite')), ...(await rowsOf('PostgreSQL', postgres))],
  );
}

import { expect } from '@jest/globals';
import * as z from 'zod';
import { at } from '#shared/kit/at';
import { REAL_TIME, RealMatch, TICKS_PER_SECOND, TURN_BASED } from './real-match.ts';
import type { ServerProcess } from './server-process.ts';
import { until } from './until.ts';

/** Asks the server's database, from outside the server. */
export type Sql = (query: string) => Promise<unknown>;

const entriesShape = z.array(z.object({ tick: z.int(), total: z.int(), epoch: z.int() }));

export async function journalOf(
  sql: Sql,
  { id }: RealMatch,
): Promise<z.infer<typeof entriesShape>> {
  const where = `match_id = '${z.uuid().parse(id)}'`;
  return entriesShape.parse(
    await sql(`SELECT tick, total, epoch FROM journal_entries WHERE ${where} ORDER BY tick, total`),
  );
}

/** Waits for the journal to hold all that the players have seen so far. */
export async function caughtUp(sql: Sql, match: RealMatch): Promise<void> {
  const { tick } = match.state;
  await until(
    async () => (await journalOf(sql, match)).some((entry) => entry.tick >= tick),
    'the journal to catch up',
  );
}

/** A turn-based match and a real-time one. */
export function playBoth(server: ServerProcess): Promise<[RealMatch, RealMatch]> {
  return Promise.all([RealMatch.on(server, TURN_BASED), RealMatch.on(server, REAL_TIME)]);
}

export function logged(server: ServerProcess, text: string, from = 0): Promise<void> {
  const said = (): boolean => server.lines.slice(from).some(({ msg }) => msg.includes(text));
  return until(said, `"${text}" in the log`);
}

export function healthy(server: ServerProcess, status = 200): Promise<void> {
  const is = async (): Promise<boolean> => (await server.admin('/admin/health')).status === status;
  return until(is, `health to answer ${status}`);
}

/** The errors in the log, less those by which it reports a fault. */
export function surprises({ lines }: ServerProcess): unknown[] {
  const reports = /^(The database cannot be written|Redis cannot be reached|A result waits)/;
  return lines.filter(({ level, msg }) => level === 'error' && !reports.test(msg));
}

/** Kills a process in the middle of two matches, which `heir` must then play to their ends. */
export async function outliveKill(
  victim: ServerProcess,
  heir: ServerProcess,
  sql: Sql,
): Promise<void> {
  const [turns, ticks] = await playBoth(victim);
  await ticks.ticks(3 * TICKS_PER_SECOND);
  const entries = await journalOf(sql, ticks);
  const gaps = entries.slice(1).map(({ tick }, index) => tick - at(entries, index).tick);
  // A busy machine delays some batches, but not most.
  const usualGap = gaps.sort((one, other) => one - other)[Math.floor((gaps.length - 1) / 2)];
  expect(usualGap).toBeLessThanOrEqual(TICKS_PER_SECOND);
  // Early between two batches: only a move that was written at once can then survive.
  await until(async () => {
    const written = (await journalOf(sql, ticks)).at(-1)?.tick ?? 0;
    return ticks.state.tick - written < TICKS_PER_SECOND / 4;
  }, 'a batch');
  await turns.move();
  await victim.kill();
  expect(await Promise.all([turns.sentAway(), ticks.sentAway()])).toEqual([[], []]);
  const [position, last] = [turns.position, ticks.state];

  await heir.start();
  const [, found] = await Promise.all([turns.comeBack(heir), ticks.comeBack(heir)]);
  expect(turns.position).toEqual(position);
  expect(turns.sockets.map(({ state }) => Object.keys(state.secrets ?? {}))).toEqual([
    ['0'],
    ['1'],
  ]);
  expect(found).toMatchObject({ code: last.code, seedHash: last.seedHash });
  expect(last.tick - found.tick).toBeLessThanOrEqual(TICKS_PER_SECOND);
  await Promise.all([turns.playOut(heir), ticks.playOut(heir)]);
  expect(await sql('SELECT id FROM live_matches')).toEqual([]);
}

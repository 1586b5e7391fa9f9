import { get, type IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { at } from '#shared/kit/at';
import { LIMITS } from '#shared/protocol/limits';
import { createdTournamentShape } from '#shared/protocol/tournaments';
import { SUBJECTS } from '#server/main';
import { openDatabase } from '#server/platform/database/database';
import { Results } from '#server/records/results/results';
import { builtServer } from '#server/testing/built-server';
import { finishedMatch, seat } from '#server/testing/stored-arcade';
import { TestPlayer } from '#server/testing/test-player';
import { arcadehub } from '../arcade-load.ts';
import { markdownTable } from '../markdown-table.ts';
import { measure, tryOut, wait } from '../measure.ts';
import { ProbedServer } from '../probed-server.ts';

const ROOMS = 20;
const SECONDS = 45;
const AT_ONCE = 20;
/** Two hours of Pong, with an input from each side at every tick. */
const TICKS = 2 * 60 * 60 * 20;

type Nuisance = (url: string, lane: number, round: number) => Promise<number>;

async function storeLongMatches(dataDir: string): Promise<string[]> {
  const database = await openDatabase({ dataDir, subjects: SUBJECTS });
  const commands = Array.from({ length: 2 * TICKS }, (_, index) => ({
    type: 'input' as const,
    tick: index >> 1,
    seat: index % 2,
    input: { move: (index % 3) - 1 },
  }));
  const ids = [];
  while (ids.length < AT_ONCE) {
    const match = finishedMatch([seat('bot', 1), seat('bot', 2)], { game: 'pong' });
    const record = { ...match.record, ticks: TICKS, commands };
    ids.push((await new Results(database).store({ ...match, record })).id);
  }
  await database.close();
  return ids;
}

const guest = (url: string, lane: number, round: number): Promise<TestPlayer> =>
  TestPlayer.signIn(url, `Guest ${lane}x${round}`);

/** Each is done over and over, in 20 lanes. It gives the status of its main call. */
function nuisances(replays: string[]): Record<string, Nuisance> {
  return {
    Nothing: () => wait(SECONDS).then(() => 200),
    async 'Fetching two-hour replays'(url, lane) {
      // Not `fetch`, which would unpack them on the cores that the server needs.
      const options = { headers: { 'Accept-Encoding': 'gzip' } };
      const answer = await new Promise<IncomingMessage>((resolve) =>
        get(`${url}/api/matches/${at(replays, lane)}/replay`, options, resolve),
      );
      await finished(answer.resume());
      return answer.statusCode ?? 500;
    },
    async 'Round robins of 256 hard bots'(url, lane, round) {
      const host = await guest(url, lane, round);
      const { body } = await host.post('/api/tournaments', {
        name: 'Bots',
        game: 'pong',
        format: 'round_robin',
      });
      const { id } = createdTournamentShape.parse(body);
      await host.post(`/api/tournaments/${id}/bots`, { count: 256, level: 'hard' });
      const { status } = await host.post(`/api/tournaments/${id}/start`);
      return wait(SECONDS).then(() => status);
    },
    async 'Starting hard bots and leaving'(url, lane, round) {
      const player = await guest(url, lane, round);
      const { socket } = await player.host({ game: 'snake', bots: 3, botLevel: 'hard' });
      socket.send('ready', true);
      await socket.phase('playing');
      await socket.leave();
      return 201;
    },
    async 'Opening persistent rooms'(url, lane, round) {
      const player = await guest(url, lane, round);
      let status = 0;
      for (let room = 0; room < LIMITS.openRooms; room++)
        ({ status } = await player.post('/api/rooms', { game: 'pong', persistent: true }));
      return status;
    },
  };
}

/** What one client can do to other people's ticks, under the default settings. */
export async function oneClientsShare(): Promise<string> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'arcadehub-bench-'));
  const command = join(await builtServer(), 'server/src/cli/arcadehub.js');
  const rows: string[][] = [];
  for (const [name, nuisance] of Object.entries(nuisances(await storeLongMatches(DATA_DIR)))) {
    // Only the replays are stored, so that no tournament outlasts its row of the table.
    const start = (): Promise<ProbedServer> =>
      ProbedServer.start(command, [], name.includes('replays') ? { DATA_DIR } : {});
    await tryOut({ ...arcadehub, start }, async (trial) => {
      await trial.load.growTo(ROOMS);
      await wait(3);
      const end = performance.now() + SECONDS * 1000;
      const statuses: number[] = [];
      const keepAt = async (lane: number): Promise<void> => {
        for (let round = 0; performance.now() < end; round++)
          statuses.push(await nuisance(trial.server.url, lane, round).catch(() => 429));
      };
      const { onTimeShare, cpu, megabytes } = await measure(trial, () =>
        Promise.all(Array.from({ length: AT_ONCE }, (_, lane) => keepAt(lane))),
      );
      const served = statuses.filter((status) => status < 400).length;
      const figures = [onTimeShare.toFixed(4), cpu.toFixed(2), megabytes.toFixed(0)];
      rows.push([name, `${served} / ${statuses.length - served}`, ...figures]);
      if (onTimeShare < 0.99 || served === 0) process.exitCode = 1;
    });
  }
  await rm(DATA_DIR, { recursive: true });
  return markdownTable(
    ['One client is', 'Rounds served / refused', 'Ticks on time', 'CPU', 'MB'],
    rows,
  );
}

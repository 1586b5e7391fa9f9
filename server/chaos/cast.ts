import { createdTournamentShape } from '#shared/protocol/tournaments';
import { LIMITS } from '#shared/protocol/limits';
import { at } from '#shared/kit/at';
import { installedIn, withDatabase } from '#server/cli/games';
import { SUBJECTS } from '#server/main';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import { readPackage, storePackage } from '#server/records/games/packages';
import { newClass, newTeacher } from '#server/testing/class-scenes';
import { countingGame } from '#server/testing/game-package';
import type { TestCluster } from '#server/testing/test-cluster';
import { TestPlayer } from '#server/testing/test-player';
import { until } from '#server/testing/until';
import { ScriptedPlayer, type Circle } from './scripted-player.ts';
import type { Run } from './sitting.ts';

/** The added game's bot counts to this in about as long as a player stays. */
const COUNT_TO = 60;
const PARTY_SECONDS = 10;

/** Everyone in a run, and what they play. */
export interface Cast {
  games: readonly InstalledGame[];
  players: ScriptedPlayer[];
  /** Hosts the arena too, and may see every match. */
  teacher: TestPlayer;
  classPath: string;
  arenaPath: string;
}

/** @returns the built-in games, and the one that it adds to the running servers */
async function addGame({ dbUrl: url, servers }: TestCluster): Promise<readonly InstalledGame[]> {
  const candidate = await readPackage(await countingGame({ goal: COUNT_TO }));
  const options = { url, dataDir: servers[0].dataDir, subjects: SUBJECTS };
  const { games } = await withDatabase(options, async (database) => {
    await storePackage(database, candidate);
    const installed = await installedIn(database);
    await installed.sync();
    return installed;
  });
  for (const server of servers) {
    const listed = async (): Promise<string> => (await fetch(`${server.url}/api/games`)).text();
    await until(async () => (await listed()).includes(candidate.manifest.id), 'the added game');
  }
  return games;
}

/** Signs in so many for each game's rooms and its quick match, and for a party, an arena and a class. */
export async function gatherCast(cluster: TestCluster, each: number, run: Run): Promise<Cast> {
  const { url, servers } = cluster;
  const games = await addGame(cluster);
  const [snake, pong] = [findGame(games, 'snake'), findGame(games, 'pong')];
  const teacher = await newTeacher({ url, admin: servers[0].admin.bind(servers[0]) }, 'Ms Hall');

  const { path: classPath, pupils } = await newClass(teacher, Array<string>(each).fill('Ana'));
  const arena = { name: 'Arena', game: 'pong', format: 'arena', minutes: LIMITS.arenaMinutes };
  const made = createdTournamentShape.parse((await teacher.post('/api/tournaments', arena)).body);
  const arenaPath = `/api/tournaments/${made.id}`;

  const inClass: Circle = { game: pong.handler, way: 'rooms', codes: [], isClass: true };
  const players = pupils.map((pupil) => new ScriptedPlayer(pupil, inClass, run));
  const party = { settings: snake.manifest.metadata.party?.settings, timeLimit: PARTY_SECONDS };
  const circles: Circle[] = [
    ...games.flatMap(({ handler: game }): Circle[] => [
      { game, way: 'rooms', codes: [] },
      { game, way: 'quick match' },
    ]),
    { game: snake.handler, way: 'party', room: { ...party, maxPlayers: each } },
    { game: pong.handler, way: 'arena', path: arenaPath },
  ];
  for (let index = 0; index < circles.length * each; index++) {
    const circle = at(circles, index % circles.length);
    const account = await TestPlayer.signIn(url, `Player ${index + 1}`);
    if (circle.way === 'arena') await account.post(`${arenaPath}/join`);
    players.push(new ScriptedPlayer(account, circle, run));
  }
  await teacher.post(`${arenaPath}/start`);
  return { games, players, teacher, classPath, arenaPath };
}

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import * as z from 'zod';
import { tournamentMatchesShape } from '#shared/protocol/tournaments';
import { UNFINISHED } from '#server/platform/files/whole-file';
import type { TestCluster } from '#server/testing/test-cluster';
import type { Cast } from './cast.ts';
import type { Sightings } from './sightings.ts';
import { fetchStored, type StoredMatch } from './stored-match.ts';

/** What the players saw, and what the servers were left with. */
export interface Evidence extends Pick<
  Sightings,
  'played' | 'announced' | 'turnedAway' | 'movedWhileFrozen'
> {
  /** The ids of the matches that were stored for the arena, and of those that it has counted. */
  arena: { stored: string[]; counted: string[] };
  stored: StoredMatch[];
  /** An owner is a player in one game, or overall. */
  ratings: { owner: string; elo: number }[];
  changes: { owner: string; change: number }[];
  inJournal: string[];
  onDisk: string[];
  strikes: string[];
  /** The servers' log lines that hold an exception. */
  errors: { msg: string; stack: string }[];
}

const RATINGS = `
  SELECT username || ' overall' AS owner, elo FROM players
  UNION ALL SELECT username || ' in ' || game, ratings.elo FROM ratings JOIN players ON id = player_id`;
const CHANGES = `
  SELECT username || ' overall' AS owner, overall_after - overall_before AS change
  FROM match_players WHERE rated
  UNION ALL SELECT username || ' in ' || game, elo_after - elo_before FROM match_players WHERE rated`;
const STRIKES = `
  SELECT username || ': ' || violation AS text FROM cheat_logs JOIN players ON players.id = player_id`;

/** Its entrants play nothing else. */
const ARENA_MATCHES = `
  SELECT DISTINCT id AS text FROM matches JOIN match_players ON match_id = id
  JOIN tournament_entrants USING (player_id) WHERE NOT abandoned`;

const errorShape = z.object({ msg: z.string(), err: z.unknown().refine(Boolean) });

async function select<Row>(url: string, sql: string, row: z.ZodType<Row>): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query(sql).finally(() => client.end());
  return row.array().parse(rows);
}

async function texts(url: string, sql: string): Promise<string[]> {
  return (await select(url, sql, z.object({ text: z.string() }))).map(({ text }) => text);
}

export function inJournal({ dbUrl }: TestCluster): Promise<string[]> {
  return texts(dbUrl, 'SELECT id AS text FROM live_matches');
}

export async function onDisk({ servers }: TestCluster): Promise<string[]> {
  const folders = servers.flatMap(({ dataDir }) =>
    ['waiting-results', 'waiting-moves'].map((name) => join(dataDir, name)),
  );
  const names = await Promise.all(folders.map((folder) => readdir(folder).catch(() => [])));
  return names.flat().filter((name) => !UNFINISHED.test(name));
}

async function countedIn({ teacher, arenaPath }: Cast): Promise<string[]> {
  const matches = [];
  for (let more = true; more;) {
    const { body } = await teacher.call('GET', `${arenaPath}/matches?offset=${matches.length}`);
    const page = tournamentMatchesShape.parse(body);
    matches.push(...page.matches);
    ({ more } = page);
  }
  return matches.flatMap(({ games }) => games);
}

/** For when play has ended. It reads the tables themselves, and the replays as the teacher can. */
export async function gatherEvidence(
  cluster: TestCluster,
  { played, announced, turnedAway, movedWhileFrozen }: Sightings,
  cast: Cast,
): Promise<Evidence> {
  const { dbUrl, servers } = cluster;
  const stored: StoredMatch[] = [];
  for (const id of await texts(dbUrl, 'SELECT id AS text FROM matches')) {
    stored.push(await fetchStored(id, cast.teacher, cast.games));
  }
  const errors = servers
    .flatMap(({ lines }) => lines)
    .flatMap((line) => errorShape.safeParse(line).data ?? []);
  return {
    played,
    announced,
    turnedAway,
    movedWhileFrozen,
    stored,
    arena: { stored: await texts(dbUrl, ARENA_MATCHES), counted: await countedIn(cast) },
    ratings: await select(dbUrl, RATINGS, z.object({ owner: z.string(), elo: z.int() })),
    changes: await select(dbUrl, CHANGES, z.object({ owner: z.string(), change: z.int() })),
    inJournal: await inJournal(cluster),
    onDisk: await onDisk(cluster),
    strikes: await texts(dbUrl, STRIKES),
    errors: errors.map(({ msg, err }) => ({ msg, stack: JSON.stringify(err) })),
  };
}

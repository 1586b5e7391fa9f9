import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import * as z from 'zod';
import type { InstalledGame } from '#server/records/games/catalog';
import type { TestCluster } from '#server/testing/test-cluster';
import type { Sightings } from './sightings.ts';
import { fetchStored, type StoredMatch } from './stored-match.ts';

/** What the players saw, and what the servers were left with. */
export interface Evidence extends Pick<Sightings, 'played' | 'announced' | 'turnedAway'> {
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
  const folders = servers.map(({ dataDir }) => join(dataDir, 'waiting-results'));
  return (await Promise.all(folders.map((folder) => readdir(folder).catch(() => [])))).flat();
}

/** For when play has ended. It reads the tables themselves, and the replays as anyone can. */
export async function gatherEvidence(
  cluster: TestCluster,
  { played, announced, turnedAway }: Sightings,
  games: readonly InstalledGame[],
): Promise<Evidence> {
  const { dbUrl, url, servers } = cluster;
  const stored: StoredMatch[] = [];
  for (const id of await texts(dbUrl, 'SELECT id AS text FROM matches')) {
    stored.push(await fetchStored(url, id, games));
  }
  const errors = servers
    .flatMap(({ lines }) => lines)
    .flatMap((line) => errorShape.safeParse(line).data ?? []);
  return {
    played,
    announced,
    turnedAway,
    stored,
    ratings: await select(dbUrl, RATINGS, z.object({ owner: z.string(), elo: z.int() })),
    changes: await select(dbUrl, CHANGES, z.object({ owner: z.string(), change: z.int() })),
    inJournal: await inJournal(cluster),
    onDisk: await onDisk(cluster),
    strikes: await texts(dbUrl, STRIKES),
    errors: errors.map(({ msg, err }) => ({ msg, stack: JSON.stringify(err) })),
  };
}

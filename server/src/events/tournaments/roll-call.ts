import { In } from 'typeorm';
import type { Database } from '#server/platform/database/database';
import { DELETED_NAME } from '#server/records/matches/match-entities';
import type { Bans } from '#server/people/bans/bans';
import { PlayerEntity } from '#server/people/players/player-entity';
import type { Tournament } from './tournament.ts';

/** Takes the names from the database. A deleted account withdraws, and its name goes. */
export async function callRoll(tournament: Tournament, database: Database): Promise<void> {
  const { facts, entrants, people } = tournament;
  const players = await database.read((queries) =>
    queries.find(PlayerEntity, { select: { id: true, username: true }, where: { id: In(people) } }),
  );
  facts.host = players.find(({ id }) => id === facts.host?.id) ?? null;
  for (const entrant of entrants.filter(({ bot }) => bot === null)) {
    const player = players.find(({ id }) => id === entrant.playerId);
    entrant.username = player?.username ?? DELETED_NAME;
    if (player) continue;
    entrant.playerId = null;
    if (!entrant.withdrawn && !tournament.isOver) await tournament.remove(entrant);
  }
}

/** Or each of their matches would wait out the time for arriving. */
export async function removeBanned(tournament: Tournament, bans: Bans): Promise<void> {
  const staying = tournament.entrants.filter(({ withdrawn }) => !withdrawn);
  const against = await bans.against(staying.flatMap(({ playerId }) => playerId ?? []));
  for (const { playerId } of against.filter(({ kind }) => kind === 'ban'))
    await tournament.remove(staying.find((one) => one.playerId === playerId));
}

import { In, MoreThan } from 'typeorm';
import { refusal, Refused, type Refusal } from '#shared/protocol/errors';
import type { Database, Queries, Work } from '#server/platform/database/connection';
import type { Topic } from '#server/platform/sockets/topic';
import { MINUTE, SECOND, type Clock } from '#server/platform/time/clock';
import type { AuthService } from '../players/auth-service.ts';
import type { Evictions } from '../players/eviction.ts';
import { lockPlayers } from '../players/find-players.ts';
import { BanEntity, FOR_EVER, type Ban } from './subject.ts';

export function refusalFor({ kind, reason, until }: Ban, now: number): Refusal {
  if (kind === 'kick') return refusal('kicked', { seconds: Math.ceil((until - now) / SECOND) });
  const code = kind === 'mute' ? 'muted' : 'banned';
  if (until === FOR_EVER) return refusal(code, { reason });
  return refusal(`${code}_for`, { reason, minutes: Math.ceil((until - now) / MINUTE) });
}

/** Those in force against these players, the longest first. */
export function bansAgainst(
  queries: Queries,
  playerIds: readonly string[],
  now: number,
): Promise<Ban[]> {
  const where = { playerId: In(playerIds), until: MoreThan(Math.floor(now)) };
  return queries.find(BanEntity, { where, order: { until: 'DESC' } });
}

/** A player was muted: every room takes their words away, and tells them why. */
export type Silences = Topic<{ playerId: string; reason: Refusal }>;

interface Parts {
  clock: Clock;
  database: Database;
  evictions: Evictions;
  silences: Silences;
  /** Runs in the transaction that changes a player's bans, with the player locked. */
  within: (queries: Queries, playerId: string) => Promise<void>;
  after: (playerId: string) => Promise<void>;
}

/** Who is kept out or muted. It is all in the database, so it holds across processes and restarts. */
export class Bans {
  constructor(private readonly parts: Parts) {}

  /** Tells the player why. Any but a mute closes their sockets everywhere. */
  async impose(fields: Omit<Ban, 'until'>, seconds?: number): Promise<void> {
    const { clock, evictions, silences } = this.parts;
    const now = Math.floor(clock.now());
    const until = seconds === undefined ? FOR_EVER : now + Math.ceil(seconds * SECOND);
    const ban = { ...fields, until };
    const [{ playerId }, reason] = [ban, refusalFor(ban, now)];
    await this.change(playerId, (queries) => queries.upsert(BanEntity, ban, ['playerId', 'kind']));
    if (ban.kind === 'mute') silences.publish({ playerId, reason });
    else evictions.publish({ playerId, reason, seat: 'lost' });
  }

  lift(playerId: string, ...kinds: Ban['kind'][]): Promise<void> {
    return this.change(playerId, (queries) =>
      queries.delete(BanEntity, { playerId, kind: In(kinds) }),
    );
  }

  async refuseIfBanned(...playerIds: string[]): Promise<void> {
    const now = this.parts.clock.now();
    const bans = await this.parts.database.read((queries) => bansAgainst(queries, playerIds, now));
    const ban = bans.find(({ kind }) => kind !== 'mute');
    if (ban) throw new Refused(refusalFor(ban, now));
  }

  private async change(playerId: string, work: Work<unknown>): Promise<void> {
    await this.parts.database.transaction(async (queries) => {
      await lockPlayers(queries, [playerId]);
      await work(queries);
      await this.parts.within(queries, playerId);
    });
    await this.parts.after(playerId);
  }
}

/** Keeps banned players out of any sign-in. Only whoever has proved the name is told of its ban. */
export function withoutBanned(auth: AuthService, bans: Bans): AuthService {
  async function admitted<Answer extends { player: { id: string } }>(
    signingIn: Promise<Answer>,
  ): Promise<Answer> {
    const signedIn = await signingIn;
    await bans.refuseIfBanned(signedIn.player.id);
    return signedIn;
  }

  return {
    signInGuest: (username) => admitted(auth.signInGuest(username)),
    signIn: (username, password) => admitted(auth.signIn(username, password)),
    setPassword: (player, change) => auth.setPassword(player, change),
    signOut: (player) => auth.signOut(player),
    confirm: (player, password) => auth.confirm(player, password),
    resetPassword: (player) => auth.resetPassword(player),
    async identify(token, options) {
      const player = await auth.identify(token);
      if (player && !options?.evenIfBanned) await bans.refuseIfBanned(player.id);
      return player;
    },
  };
}

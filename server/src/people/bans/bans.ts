import { In, MoreThan } from 'typeorm';
import { refusal, Refused, type Refusal } from '#shared/protocol/errors';
import type { Database } from '#server/platform/database/connection';
import { MINUTE, SECOND, type Clock } from '#server/platform/time/clock';
import type { AuthService } from '../players/auth-service.ts';
import type { Evictions } from '../players/eviction.ts';
import { BanEntity, FOR_EVER, type Ban } from './subject.ts';

function refusalFor({ kind, reason, until }: Ban, now: number): Refusal {
  if (kind === 'kick') return refusal('kicked', { seconds: Math.ceil((until - now) / SECOND) });
  if (until === FOR_EVER) return refusal('banned', { reason });
  return refusal('banned_for', { reason, minutes: Math.ceil((until - now) / MINUTE) });
}

/** Who is kept out. It is all in the database, so it holds across processes and restarts. */
export class Bans {
  constructor(private readonly parts: { database: Database; clock: Clock; evictions: Evictions }) {}

  /** Closes the player's sockets everywhere, and tells them why. */
  async impose(fields: Omit<Ban, 'until'>, seconds?: number): Promise<void> {
    const { database, clock, evictions } = this.parts;
    const now = Math.floor(clock.now());
    const until = seconds === undefined ? FOR_EVER : now + Math.ceil(seconds * SECOND);
    const ban = { ...fields, until };
    await database.transaction((queries) => queries.upsert(BanEntity, ban, ['playerId', 'kind']));
    evictions.publish({ playerId: ban.playerId, reason: refusalFor(ban, now), seat: 'lost' });
  }

  /** Lifts a kick too. */
  async lift(playerId: string): Promise<void> {
    await this.parts.database.transaction((queries) => queries.delete(BanEntity, { playerId }));
  }

  /** Those in force against these players, the longest first. */
  against(playerIds: readonly string[]): Promise<Ban[]> {
    const where = { playerId: In(playerIds), until: MoreThan(Math.floor(this.parts.clock.now())) };
    return this.parts.database.read((queries) =>
      queries.find(BanEntity, { where, order: { until: 'DESC' } }),
    );
  }

  async refuseIfBanned(playerId: string): Promise<void> {
    const [ban] = await this.against([playerId]);
    if (ban) throw new Refused(refusalFor(ban, this.parts.clock.now()));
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
    resetPassword: (player) => auth.resetPassword(player),
    async identify(token, options) {
      const player = await auth.identify(token);
      if (player && !options?.evenIfBanned) await bans.refuseIfBanned(player.id);
      return player;
    },
  };
}

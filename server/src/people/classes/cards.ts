import { createHash, randomBytes } from 'node:crypto';
import { In, LessThanOrEqual, MoreThan } from 'typeorm';
import { refusal, Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { rowLock } from '#server/platform/database/connection';
import type { Identity } from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import { HOUR } from '#server/platform/time/clock';
import { RateLimiter } from '#server/platform/time/rate-limiter';
import type { AuthService } from '../players/auth-service.ts';
import type { Evictions } from '../players/eviction.ts';
import { PlayerEntity } from '../players/player-entity.ts';
import { CardSignInEntity, PupilEntity } from './class-entities.ts';
import { isOpen, readMember } from './class-rules.ts';
import { tidyCard } from './words.ts';

const PREFIX = 'card.';
const TOKEN_BYTES = 32;
/** For one address. A class that types its cards at once makes fewer slips than this. */
const WRONG_CARDS = { perSecond: 0.5, burst: 30 };

/** What is stored of a token. */
export const hashOf = (token: string): string =>
  createHash('sha256').update(token).digest('base64url');

interface Parts extends Pick<Platform, 'clock' | 'database'> {
  evictions: Evictions;
}

/** Pupils' sign-ins. They are rows, so that a teacher can end them, whatever signs others in. */
export class Cards {
  private readonly wrong: RateLimiter;

  constructor(private readonly parts: Parts) {
    this.wrong = new RateLimiter(parts.clock, WRONG_CARDS.perSecond, WRONG_CARDS.burst);
  }

  async signIn(typed: string, network: string): Promise<{ token: string; playerId: string }> {
    const { clock, database } = this.parts;
    const card = tidyCard(typed);
    const token = PREFIX + randomBytes(TOKEN_BYTES).toString('base64url');
    return database.transaction(async (queries) => {
      // Locked, so that a new card cannot come between this and the sign-in.
      const pupil = await queries.findOne(PupilEntity, { where: { card }, lock: rowLock(queries) });
      if (!this.wrong.take(network))
        throw new Refused('too_many_cards', { seconds: 1 / WRONG_CARDS.perSecond });
      if (!pupil) throw new Refused('wrong_card');
      this.wrong.giveBack(network);
      const [{ playerId }, now] = [pupil, Math.floor(clock.now())];
      const { pupilOf } = await readMember(queries, playerId);
      if (!pupilOf || !isOpen(pupilOf, now)) throw new Refused('class_closed');
      const held = await queries.find(CardSignInEntity, {
        where: { playerId },
        order: { endsAt: 'DESC' },
      });
      for (const { signIn } of held.slice(LIMITS.cardSignIns - 1)) {
        await queries.delete(CardSignInEntity, { signIn });
        this.evict(playerId, signIn);
      }
      const endsAt = now + LIMITS.cardSignInHours * HOUR;
      await queries.insert(CardSignInEntity, { signIn: hashOf(token), playerId, endsAt });
      await queries.update(PlayerEntity, playerId, { lastActive: Date.now() });
      return { token, playerId };
    });
  }

  async signOut(playerIds: string[]): Promise<void> {
    await this.parts.database.transaction((queries) =>
      queries.delete(CardSignInEntity, { playerId: In(playerIds) }),
    );
    for (const playerId of playerIds) this.evict(playerId);
  }

  /** Closes the sockets of the sign-ins that have run out. */
  async endExpired(): Promise<void> {
    const { clock, database } = this.parts;
    const where = { endsAt: LessThanOrEqual(Math.floor(clock.now())) };
    const ended = await database.read((queries) => queries.findBy(CardSignInEntity, where));
    for (const { playerId, signIn } of ended) this.evict(playerId, signIn);
    if (ended.length > 0)
      await database.transaction((queries) => queries.delete(CardSignInEntity, where));
  }

  /** Has `auth` take pupils' tokens too, and keeps pupils from passwords and from deleting themselves. */
  around(auth: AuthService): AuthService {
    const { clock, database } = this.parts;
    const isPupil = ({ id }: Identity): Promise<boolean> =>
      database.read((queries) => queries.existsBy(PupilEntity, { playerId: id }));
    const notPupil = async (player: Identity): Promise<Identity> => {
      if (await isPupil(player)) throw new Refused('pupil_account');
      return player;
    };
    return {
      signInGuest: (username) => auth.signInGuest(username),
      signIn: (username, password) => auth.signIn(username, password),
      setPassword: async (player, change) => auth.setPassword(await notPupil(player), change),
      confirm: async (player, password) => auth.confirm(await notPupil(player), password),
      resetPassword: async (player) => auth.resetPassword(await notPupil(player)),
      async signOut(player) {
        const { signIn = '' } = player;
        if (!(await isPupil(player))) await auth.signOut(player);
        else await database.transaction((queries) => queries.delete(CardSignInEntity, { signIn }));
      },
      identify: (token, options) =>
        token.startsWith(PREFIX)
          ? database.read(async (queries) => {
              const [signIn, endsAt] = [hashOf(token), MoreThan(Math.floor(clock.now()))];
              const row = await queries.findOneBy(CardSignInEntity, { signIn, endsAt });
              const player = row && (await queries.findOneBy(PlayerEntity, { id: row.playerId }));
              return player ? { id: player.id, username: player.username, signIn } : undefined;
            })
          : auth.identify(token, options),
    };
  }

  private evict(playerId: string, signIn?: string): void {
    this.parts.evictions.publish({ playerId, signIn, reason: refusal('signed_out'), seat: 'held' });
  }
}

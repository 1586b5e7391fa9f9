import { randomBytes } from 'node:crypto';
import type { Bans } from '#server/people/bans/bans';
import { hashOf } from '#server/people/classes/cards';
import { BotEntity, PlayerEntity } from '#server/people/players/player-entity';
import type { Database } from '#server/platform/database/connection';
import type { TokenReader } from '#server/platform/http/api-router';

const PREFIX = 'bot.';
const TOKEN_BYTES = 24;

export function newBotToken(): { token: string; signIn: string } {
  const token = PREFIX + randomBytes(TOKEN_BYTES).toString('hex');
  return { token, signIn: hashOf(token) };
}

/** Reads bots' tokens too. A bot is kept out while it or its owner is. */
export function withBots(auth: TokenReader, database: Database, bans: Bans): TokenReader {
  return {
    async identify(token, options) {
      if (!token.startsWith(PREFIX)) return auth.identify(token, options);
      const signIn = hashOf(token);
      const bot = await database.read((queries) =>
        queries
          .createQueryBuilder(BotEntity, 'bot')
          .innerJoin(PlayerEntity.options.name, 'player', 'player.id = bot.playerId')
          .select(['player.id AS id', 'player.username AS username', 'bot.ownerId AS owner'])
          .where({ signIn })
          .getRawOne<{ id: string; username: string; owner: string }>(),
      );
      if (!bot) return undefined;
      await bans.refuseIfBanned(bot.id, bot.owner);
      return { id: bot.id, username: bot.username, signIn, isBot: true };
    },
  };
}

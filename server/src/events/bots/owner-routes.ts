import { botEntryShape, botTokenShape, ownBotsShape } from '#shared/protocol/bots';
import { refusal, Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { guestRequestShape } from '#shared/protocol/players';
import {
  botsOf,
  lockPlayers,
  namedPlayer,
  refuseIfTaken,
} from '#server/people/players/find-players';
import { checkName } from '#server/people/players/names';
import { removeAccount, type RemovalParts } from '#server/people/players/player-data';
import { BotEntity, newPlayer, PlayerEntity } from '#server/people/players/player-entity';
import type { ProfanityFilter } from '#server/people/profanity/profanity';
import { isDuplicate } from '#server/platform/database/failures';
import type { CallLimits } from '#server/platform/http/call-limits';
import { route, type Identity, type Route } from '#server/platform/http/route';
import type { RoomDirectory } from '#server/play/directory/room-directory';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { BotNotes } from './bot-notes.ts';
import { newBotToken } from './bot-tokens.ts';

export interface OwnerParts extends RemovalParts {
  botNotes: BotNotes;
  inLobby: (playerIds: string[]) => Promise<Set<string>>;
  limits: CallLimits;
  profanity: ProfanityFilter;
  rooms: RoomDirectory;
  tournaments: Tournaments;
}

/** What players do with their own bot accounts. */
export function ownerRoutes(parts: OwnerParts): Route[] {
  const { botNotes, database, evictions, inLobby, limits, profanity, rooms, tournaments } = parts;
  const ownBot = ({ id: ownerId }: Identity, typed: string): Promise<Identity> =>
    database.read(async (queries) => {
      const { id, username } = await namedPlayer(queries, typed);
      if (!(await queries.existsBy(BotEntity, { playerId: id, ownerId })))
        throw new Refused('player_not_found');
      return { id, username, isBot: true };
    });

  return [
    route('POST /api/me/bots', {
      summary: 'Make a bot account. Its token is shown only here',
      status: 201,
      body: guestRequestShape,
      answer: botTokenShape,
      async handle({ player: { id: ownerId }, body, network }) {
        const bot = newPlayer(checkName(body.username, true));
        if (profanity.isProfane(bot.username)) throw new Refused('name_profane');
        const { token, signIn } = newBotToken();
        await database
          .transaction(async (queries) => {
            if ((await lockPlayers(queries, [ownerId])).length === 0)
              throw new Refused('unauthorized');
            if ((await queries.countBy(BotEntity, { ownerId })) >= LIMITS.botsPerPlayer)
              throw new Refused('too_many_bots', { limit: LIMITS.botsPerPlayer });
            await refuseIfTaken(queries, bot.username, bot.id);
            limits.takeName(network);
            await queries.insert(PlayerEntity, bot);
            await queries.insert(BotEntity, { playerId: bot.id, ownerId, signIn });
          })
          .catch((error: unknown) => {
            throw isDuplicate(error) ? new Refused('name_taken') : error;
          });
        return { token };
      },
    }),
    route('GET /api/me/bots', {
      summary: 'Your bot accounts, with their latest refusals and how late their moves came',
      answer: ownBotsShape,
      async handle({ player }) {
        const bots = await database.read((queries) => botsOf(queries, [player.id]));
        const online = await inLobby(bots.map(({ id }) => id));
        return {
          bots: bots.map(({ id, username }) => ({
            username,
            online: online.has(id),
            ...botNotes.of(id),
          })),
        };
      },
    }),
    route('POST /api/me/bots/:username/token', {
      summary: 'Give your bot a new token, which ends the old one',
      answer: botTokenShape,
      async handle({ player, param }) {
        const [{ id: playerId }, { token, signIn }] = [
          await ownBot(player, param('username')),
          newBotToken(),
        ];
        await database.transaction((queries) =>
          queries.update(BotEntity, { playerId }, { signIn }),
        );
        evictions.publish({ playerId, reason: refusal('signed_out'), seat: 'held' });
        return { token };
      },
    }),
    route('POST /api/me/bots/:username/enter', {
      summary: 'Enter your bot in a tournament or, while it is running, seat it in a room',
      body: botEntryShape,
      async handle({ player, network, param, body: { code } }) {
        const bot = await ownBot(player, param('username'));
        const row = await tournaments.findToChange(code, bot).catch((error: unknown) => {
          if (error instanceof Refused && error.refusal.code === 'tournament_not_found')
            return undefined;
          throw error;
        });
        if (row) await tournaments.enter(row, bot, undefined);
        else if ((await inLobby([bot.id])).size === 0) throw new Refused('bot_offline');
        else
          await limits.reserving(bot, () =>
            rooms.join({ ...bot, network }, code, { as: 'player' }),
          );
      },
    }),
    route('DELETE /api/me/bots/:username', {
      summary: 'Delete your bot account',
      handle: async ({ player, param }) =>
        removeAccount(parts, (await ownBot(player, param('username'))).id),
    }),
  ];
}

import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { BOT_LEVELS } from '#shared/kit/bot';
import { Refused } from '#shared/protocol/errors';
import type { UnratedReason } from '#shared/protocol/room-state';
import type { CreateRoom, RoomChanges } from '#shared/protocol/rooms';
import { describeProblem } from '#server/platform/http/describe-problem';
import type { InstalledGame } from '#server/records/games/catalog';
import type { FinishedMatch } from '#server/records/matches/finished-match';
import type { RatedPlayer } from './rated-player.ts';

/** A room's settings, checked against its game. A persistent room's are stored in this shape. */
export const roomPlanShape = z.object({
  name: z.string(),
  private: z.boolean(),
  persistent: z.boolean(),
  maxPlayers: z.int(),
  /** Seconds. */
  timeLimit: z.int(),
  /** Whether the room wants its matches rated; they must also qualify. */
  rated: z.boolean(),
  settings: z.unknown(),
  bots: z.array(z.enum(BOT_LEVELS)),
  /** The ids of the classes that it is for. */
  classes: z.array(z.string()).optional(),
});
export type RoomPlan = z.infer<typeof roomPlanShape>;

function invalid(problem: string): Refused {
  return new Refused('invalid_settings', { problem });
}

/** The fewest seats with which a game can be played. */
export function fewestSeats({ manifest: { metadata } }: InstalledGame): number {
  return metadata.solo ? 1 : metadata.minPlayers;
}

export function defaultPlan({ manifest, handler: { rules } }: InstalledGame): RoomPlan {
  return {
    name: manifest.metadata.title,
    private: false,
    persistent: false,
    maxPlayers: manifest.metadata.maxPlayers,
    timeLimit: rules.defaultTimeLimit,
    rated: true,
    settings: rules.settings.parse({}),
    bots: [],
  };
}

/** A plan with the host's changes, or a refusal that names the setting at fault. */
export function revisePlan(
  game: InstalledGame,
  plan: RoomPlan,
  changes: RoomChanges,
  nameOf: (typed: string) => string,
): RoomPlan {
  const { title, maxPlayers: mostSeats } = game.manifest.metadata;
  const { name = plan.name, maxPlayers = plan.maxPlayers } = changes;
  if (maxPlayers < fewestSeats(game) || maxPlayers > mostSeats) {
    throw invalid(`maxPlayers: ${title} seats ${fewestSeats(game)} to ${mostSeats}`);
  }
  const settings = game.handler.rules.settings.safeParse(changes.settings ?? plan.settings);
  if (!settings.success) throw invalid(describeProblem(settings.error));
  return {
    ...plan,
    name: name === plan.name ? name : (name && nameOf(name)) || title,
    private: changes.private ?? plan.private,
    maxPlayers,
    timeLimit: changes.timeLimit ?? plan.timeLimit,
    rated: changes.rated ?? plan.rated,
    settings: settings.data,
  };
}

/** The plan of a new room. */
export function planRoom(
  game: InstalledGame,
  request: CreateRoom,
  nameOf: (typed: string) => string,
): RoomPlan {
  const plan = revisePlan(game, defaultPlan(game), request, nameOf);
  const { bots = 0, botLevel = 'normal', persistent = false } = request;
  if (bots >= plan.maxPlayers)
    throw invalid(`bots: at most ${plan.maxPlayers - 1}, to leave you a seat`);
  return { ...plan, persistent, bots: Array.from({ length: bots }, () => botLevel) };
}

/** Why a match of this plan would move no rating, if it would not. */
export function unratedReason(
  { handler: { rules } }: InstalledGame,
  plan: RoomPlan,
  players: readonly RatedPlayer[],
  source: FinishedMatch['source'],
): UnratedReason | undefined {
  if (!plan.rated) return 'optedOut';
  if (plan.bots.length > 0) return 'bots';
  if (plan.maxPlayers === 1) return 'alone';
  const usesDefaults =
    plan.timeLimit === rules.defaultTimeLimit &&
    isDeepStrictEqual(plan.settings, rules.settings.parse({}));
  if (!usesDefaults) return 'settings';
  const limited = players.some(({ reachedDailyLimit }) => reachedDailyLimit);
  return limited && source !== 'quick' ? 'dailyLimit' : undefined;
}

import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { BOT_LEVELS } from '#shared/kit/bot';
import { defaultTimeLimit, isParty, seatRange } from '#shared/kit/modes';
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
  /** How many teams play, if any do. */
  teams: z.int().optional(),
  bots: z.array(z.enum(BOT_LEVELS)),
  /** The ids of the classes that it is for. */
  classes: z.array(z.string()).optional(),
});
export type RoomPlan = z.infer<typeof roomPlanShape>;

function invalid(problem: string): Refused {
  return new Refused('invalid_settings', { problem });
}

export function defaultPlan({ manifest, handler: { rules } }: InstalledGame): RoomPlan {
  return {
    name: manifest.metadata.title,
    private: false,
    persistent: false,
    maxPlayers: manifest.metadata.maxPlayers,
    timeLimit: defaultTimeLimit(rules, manifest.metadata.maxPlayers),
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
  const { metadata } = game.manifest;
  const { rules } = game.handler;
  const { title } = metadata;
  const settings = rules.settings.safeParse(changes.settings ?? plan.settings);
  if (!settings.success) throw invalid(describeProblem(settings.error));
  const { name = plan.name, teams = plan.teams ?? 0 } = changes;
  if (teams > 0 && (teams !== metadata.teams?.count || isParty(metadata, settings.data)))
    throw invalid(
      metadata.teams
        ? `teams: ${title} has ${metadata.teams.count} teams, and none in a party`
        : `teams: ${title} has none`,
    );
  const { min, max } = seatRange(metadata, { teams, settings: settings.data });
  const {
    maxPlayers = max === seatRange(metadata, plan).max ? Math.max(min, plan.maxPlayers) : max,
  } = changes;
  if (maxPlayers < min || maxPlayers > max)
    throw invalid(`maxPlayers: ${title} seats ${min} to ${max}`);
  const keepsDefault = plan.timeLimit === defaultTimeLimit(rules, plan.maxPlayers);
  return {
    ...plan,
    name: name === plan.name ? name : (name && nameOf(name)) || title,
    private: changes.private ?? plan.private,
    maxPlayers,
    teams: teams || undefined,
    timeLimit:
      changes.timeLimit ?? (keepsDefault ? defaultTimeLimit(rules, maxPlayers) : plan.timeLimit),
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

function usesDefaults(
  { handler: { rules } }: InstalledGame,
  plan: RoomPlan,
  seats: number,
): boolean {
  return (
    plan.timeLimit === defaultTimeLimit(rules, seats) &&
    isDeepStrictEqual(plan.settings, rules.settings.parse({}))
  );
}

/** Whether the score of a match with so many seats goes on the game's board, with no rating to it. */
export function isScoreAttack(game: InstalledGame, plan: RoomPlan, seats: number): boolean {
  return (
    seats === 1 &&
    plan.rated &&
    game.manifest.leaderboards.includes('highestScore') &&
    usesDefaults(game, plan, seats)
  );
}

/** Why a match of this plan would move no rating, if it would not. */
export function unratedReason(
  game: InstalledGame,
  plan: RoomPlan,
  players: readonly RatedPlayer[],
  source: FinishedMatch['source'],
): UnratedReason | undefined {
  if (!plan.rated) return 'optedOut';
  if (plan.bots.length > 0 || new Set(players.map(({ isBot }) => isBot)).size > 1) return 'bots';
  if (plan.maxPlayers === 1) return 'alone';
  if (game.manifest.metadata.coop) return 'together';
  if (!usesDefaults(game, plan, plan.maxPlayers) || isParty(game.manifest.metadata, plan.settings))
    return 'settings';
  const limited = players.some(({ reachedDailyLimit }) => reachedDailyLimit);
  return limited && source !== 'quick' ? 'dailyLimit' : undefined;
}

import type { BotLevel } from '#shared/kit/bot';
import { Refused } from '#shared/protocol/errors';
import type { CreateRoom } from '#shared/protocol/rooms';
import type { InstalledGame } from '../games/catalog.ts';
import { describeProblem } from '../http/describe-problem.ts';

/** A room's settings, checked against its game. Plain JSON. */
export interface RoomPlan {
  name: string;
  private: boolean;
  maxPlayers: number;
  /** Seconds. */
  timeLimit: number;
  /** Whether the room wants its matches rated; they must also qualify. */
  rated: boolean;
  settings: unknown;
  bots: BotLevel[];
}

function invalid(problem: string): Refused {
  return new Refused('invalid_settings', { problem });
}

/** The fewest seats with which a game can be played. */
export function fewestSeats({ manifest: { metadata } }: InstalledGame): number {
  return metadata.solo ? 1 : metadata.minPlayers;
}

/** Fills in the defaults of a request for a room, or refuses it with the setting at fault. */
export function planRoom(game: InstalledGame, request: Omit<CreateRoom, 'game'>): RoomPlan {
  const { rules } = game.handler;
  const { title, maxPlayers: mostSeats } = game.manifest.metadata;
  const { maxPlayers = mostSeats, bots = 0, botLevel = 'normal' } = request;
  if (maxPlayers < fewestSeats(game) || maxPlayers > mostSeats) {
    throw invalid(`maxPlayers: ${title} seats ${fewestSeats(game)} to ${mostSeats}`);
  }
  if (bots >= maxPlayers) throw invalid(`bots: at most ${maxPlayers - 1}, to leave you a seat`);
  const settings = rules.settings.safeParse(request.settings ?? {});
  if (!settings.success) throw invalid(describeProblem(settings.error));

  return {
    name: request.name === undefined || request.name === '' ? title : request.name,
    private: request.private ?? false,
    maxPlayers,
    timeLimit: request.timeLimit ?? rules.defaultTimeLimit,
    rated: request.rated ?? true,
    settings: settings.data,
    bots: Array.from({ length: bots }, () => botLevel),
  };
}

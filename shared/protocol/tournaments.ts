import * as z from 'zod';
import { BOT_LEVELS } from '../kit/bot.ts';
import { LIMITS } from './limits.ts';
import { createRoomShape, roomChangesShape } from './rooms.ts';

export const TOURNAMENT_FORMATS = [
  'single_elimination',
  'double_elimination',
  'round_robin',
  'swiss',
  'arena',
] as const;
export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];

export const TOURNAMENT_STATUSES = ['open', 'running', 'paused', 'cancelled', 'finished'] as const;
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

export const BEST_OF = [1, 3, 5] as const;

export const createTournamentShape = roomChangesShape
  .pick({ private: true, timeLimit: true, settings: true, maxPlayers: true })
  .extend({
    name: roomChangesShape.shape.name.unwrap().min(1),
    game: z.string(),
    /** By default `swiss` for a turn-based game, and `single_elimination` for any other. */
    format: z.enum(TOURNAMENT_FORMATS).optional(),
    /** An arena's length. */
    minutes: z.number().min(1).max(LIMITS.arenaMinutes).optional(),
    /** Of a Swiss. By default enough to find a winner. */
    rounds: z.int().min(1).max(LIMITS.swissRounds).optional(),
    bestOf: z.literal(BEST_OF).default(1),
    classes: createRoomShape.shape.classes,
    /** Only bot accounts may enter. */
    botsOnly: z.boolean().optional(),
  });
export type CreateTournament = z.output<typeof createTournamentShape>;

export const createdTournamentShape = z.object({ id: z.uuid(), code: z.string() });

export const addBotsShape = z.object({
  count: z.int().min(1).max(LIMITS.entrantsMax),
  level: z.enum(BOT_LEVELS).default('normal'),
});
export const restShape = z.object({ resting: z.boolean() });
export const removeEntrantShape = z.object({ username: z.string() });
/** `winner` is a username; null is a draw, except in a knockout. */
export const correctResultShape = z.object({
  match: z.int().min(0),
  winner: z.string().nullable(),
});

/** How a match between two entrants was settled. */
export const VERDICTS = ['played', 'noShow', 'withdrawn', 'corrected', 'bye'] as const;

export const RESTS = ['chosen', 'missed', 'away'] as const;
export type Rest = (typeof RESTS)[number];

/** For a bot account: whose it is. */
const owner = z.string().optional();

const sideShape = z.object({
  owner,
  /** Null for a bye, and while it is not known who comes. */
  username: z.string().nullable(),
  seed: z.int().nullable(),
  bye: z.boolean(),
  /** Games won in this match's series. */
  wins: z.int(),
});

const tournamentMatchShape = z.object({
  id: z.int(),
  bracket: z.enum(['winners', 'losers', 'final', 'league']),
  /** From 1, within its bracket. */
  round: z.int(),
  /** Two, but for an arena's larger matches. */
  sides: z.array(sideShape).min(2),
  status: z.enum(['pending', 'live', 'finished']),
  /** Null until it is finished, and in a draw. */
  winner: z.string().nullable(),
  verdict: z.enum(VERDICTS).nullable(),
  /** Both were absent or had withdrawn, so both lost. In a knockout, `winner` only goes on. */
  unattended: z.boolean(),
  /** The room's code while it is live, to play in or watch. */
  room: z.string().nullable(),
  /** The ids of its finished games, for `/api/matches/:id` and replays. */
  games: z.array(z.uuid()),
});
export type TournamentMatch = z.infer<typeof tournamentMatchShape>;

export const tournamentMatchesShape = z.object({
  matches: z.array(tournamentMatchShape),
  more: z.boolean(),
});

const standingShape = z.object({
  username: z.string(),
  owner,
  /** Equals share a place. Until the end, it is the place if it ended now. */
  place: z.int(),
  seed: z.int(),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
  points: z.int(),
  /** In an arena and a Swiss, the sum of the opponents' points. */
  tieBreak: z.int(),
  /** In an arena, the wins in a row that count towards double points. */
  streak: z.int(),
  noShows: z.int(),
  withdrawn: z.boolean(),
  /** Is not being paired: by choice, since missing a match, or while not connected. */
  rest: z.enum(RESTS).nullable(),
  /** Has no match left to play. */
  out: z.boolean(),
  /** Never played, and missed a match or left. These share the last place, which is never the first. */
  absent: z.boolean(),
});
export type TournamentStanding = z.infer<typeof standingShape>;

export const tournamentShape = createdTournamentShape.extend({
  name: z.string(),
  game: z.string(),
  format: z.enum(TOURNAMENT_FORMATS),
  bestOf: z.int(),
  /** Null once the host's account is deleted. */
  host: z.string().nullable(),
  status: z.enum(TOURNAMENT_STATUSES),
  /** Goes up with each change. */
  revision: z.int(),
  entryOpen: z.boolean(),
  botsOnly: z.boolean().optional(),
  /** How many sit in a match. */
  maxPlayers: z.int(),
  /** An arena's, as is `clock`. */
  minutes: z.number().nullable(),
  clock: z.object({ leftMs: z.int(), running: z.boolean() }).nullable(),
  /** A Swiss's. Null until its start, unless the host chose. */
  rounds: z.int().nullable(),
  /** Its rooms and matches are a private room's. */
  private: z.boolean(),
  /** The game's settings and the time limit in seconds, for every match. */
  settings: z.unknown(),
  timeLimit: z.int(),
  /** In order of entry, and by seed once it has started. */
  entrants: z.array(
    z.object({
      username: z.string(),
      bot: z.enum(BOT_LEVELS).nullable(),
      owner,
      seed: z.int().nullable(),
      withdrawn: z.boolean(),
    }),
  ),
  /** At most 1,000, around those being played; in an arena, those and the last 50. */
  matches: z.array(tournamentMatchShape),
  matchCount: z.int(),
  standings: z.array(standingShape),
});
export type TournamentView = z.infer<typeof tournamentShape>;

export const ownTournamentsShape = z.object({
  /** Those that one hosts or has entered, newest first. */
  tournaments: z.array(
    tournamentShape.pick({ id: true, code: true, name: true, game: true, status: true }),
  ),
});

export type OwnTournament = z.infer<typeof ownTournamentsShape>['tournaments'][number];

export const adminTournamentsShape = z.object({
  /** Those that are not over first, and then the newest. */
  tournaments: z.array(
    tournamentShape
      .pick({
        id: true,
        code: true,
        name: true,
        game: true,
        format: true,
        status: true,
        host: true,
        private: true,
      })
      .extend({ entrants: z.int(), bots: z.int(), createdAt: z.iso.datetime() }),
  ),
  more: z.boolean(),
});
export type AdminTournament = z.infer<typeof adminTournamentsShape>['tournaments'][number];

/** A room is waiting for this player. `POST /api/me/rejoin` gives the seat. */
export interface Summons {
  tournament: { code: string; name: string; format: TournamentFormat };
  room: string;
}

import * as z from 'zod';
import type { Refusal } from '../kit/rules.ts';
import type { MatchResult } from './matches.ts';

export const botTokenShape = z.object({ token: z.string() });

export const ownBotsShape = z.object({
  bots: z.array(
    z.object({
      username: z.string(),
      /** Whether its stream is open. */
      online: z.boolean(),
      /** The latest, newest first. */
      refusals: z.array(
        z.object({
          at: z.iso.datetime(),
          code: z.string(),
          message: z.string(),
          details: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
        }),
      ),
      /** Of its latest moves in real-time games: how many missed their tick, and by how much at worst. */
      moves: z.object({ count: z.int(), late: z.int(), worstMs: z.int() }),
    }),
  ),
});
export type OwnBot = z.infer<typeof ownBotsShape>['bots'][number];

export const botEntryShape = z.object({ code: z.string().describe("A room's or a tournament's") });

export const botActionShape = z.object({
  input: z.unknown(),
  tick: z.int().min(0).optional().describe('Of the state that this answers; the newest by default'),
});
export type BotAction = z.infer<typeof botActionShape>;

export const botAnswerShape = z.object({
  tick: z.int().describe('Of the first state that shows the move'),
  lateMs: z.int().optional().describe('In a real-time game: by how much it missed the next tick'),
});
export type BotAnswer = z.infer<typeof botAnswerShape>;

const jsonSchema = z.record(z.string(), z.unknown());
export const gameSchemaShape = z.object({
  ticksPerSecond: z.number().describe('0 for a turn-based game'),
  input: jsonSchema,
  view: jsonSchema,
  private: jsonSchema.optional(),
  settings: jsonSchema,
});

interface StateLine {
  type: 'state';
  matchId: string;
  game: string;
  seat: number;
  tick: number;
  view: object;
  private?: unknown;
  legal?: unknown[];
  /** These three come in a match's first line alone. */
  settings?: unknown;
  teams?: number[];
  content?: unknown;
}

/** A line of `GET /api/bot/stream`. A notice says why a room or the stream has closed, or warns. */
export type BotLine =
  StateLine | ({ type: 'result'; matchId: string } & MatchResult) | ({ type: 'notice' } & Refusal);

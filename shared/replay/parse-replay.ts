import * as z from 'zod';
import { manifestShape, type Manifest } from '../kit/manifest.ts';
import { paceOf } from '../kit/pace.ts';
import type { RecordedCommand } from '../kit/record.ts';
import type { Rules } from '../kit/rules.ts';
import { LIMITS } from '../protocol/limits.ts';
import { matchResultShape, replayShape, type Replay } from '../protocol/matches.ts';
import { ReplayFault } from './faults.ts';

/** Long work that yields often, so that a page can draw meanwhile. */
export type Work<Result> = Generator<void, Result, void>;

/** What it takes to check a game's replays. */
export interface ReplayGame {
  rules: Rules;
  metadata: Pick<Manifest['metadata'], 'maxPlayers' | 'teams' | 'party'>;
}

/** With most of these it is a replay, if a damaged one. */
const OWN_KEYS = ['game', 'config', 'seed', 'ticks', 'commands', 'seedHash', 'result'];
const MIN_OWN_KEYS = 4;
/** A real result has about a thousand. */
const MAX_RESULT_CHARACTERS = 64 * 1024;

/** Tools that rewrite JSON, such as PowerShell, spell times their own way and in their own zone. */
const instantShape = z
  .string()
  .transform((text) => text.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .pipe(z.iso.datetime({ offset: true }))
  .transform((text) => new Date(text).toISOString());

function parse<Value>(shape: z.ZodType<Value>, data: unknown, within: PropertyKey[] = []): Value {
  const parsed = shape.safeParse(data);
  if (parsed.success) return parsed.data;
  const path = [...within, ...(parsed.error.issues[0]?.path ?? [])];
  throw new ReplayFault('bad_field', { field: z.core.toDotPath(path) });
}

/** The id of the game that this is a replay of. Throws `ReplayFault`. */
export function gameOfReplay(data: unknown): string {
  const keys = typeof data === 'object' && data ? OWN_KEYS.filter((key) => key in data) : [];
  if (keys.length < MIN_OWN_KEYS) throw new ReplayFault('foreign');
  return parse(z.object({ game: manifestShape.shape.id }), data).game;
}

/** For an added game: the hash of the version that it was played with. */
export function packageOfReplay(data: unknown): string | undefined {
  return z.object({ result: z.object({ package: z.hash('sha256') }) }).safeParse(data).data?.result
    .package;
}

/** Lists are measured before their items are parsed, or each of a million would get an error. */
function boundedShape({
  rules,
  metadata: { maxPlayers, teams, party },
}: ReplayGame): z.ZodType<Omit<Replay, 'commands'> & { commands: unknown[] }> {
  return replayShape.extend({
    config: replayShape.shape.config.extend({
      seats: z
        .int()
        .min(1)
        .max(Math.max(maxPlayers, party?.maxPlayers ?? 0, teams ? teams.count * teams.size : 0)),
      timeLimit: z.int().min(1).max(LIMITS.timeLimitMaxSeconds),
    }),
    ticks: replayShape.shape.ticks.max(LIMITS.timeLimitMaxSeconds * paceOf(rules).ticksPerSecond),
    commands: z.array(z.unknown()),
    result: z
      .looseObject({ startedAt: instantShape, endedAt: instantShape })
      .refine((result) => JSON.stringify(result).length <= MAX_RESULT_CHARACTERS)
      .transform((result): unknown => result)
      .pipe(matchResultShape),
  });
}

/** Checks a replay's form, and that playing it takes bounded work. Throws `ReplayFault`. */
export function* parseReplay(data: unknown, game: ReplayGame): Work<Replay> {
  const { id, version: known } = game.rules;
  // First, since a newer record may well have a form that is unknown here.
  const { version: needed } = parse(replayShape.pick({ version: true }), data);
  if (needed > known) throw new ReplayFault('too_new', { game: id, needed, known });

  const replay = parse(boundedShape(game), data);
  const commands: RecordedCommand[] = [];
  for (const [index, command] of replay.commands.entries()) {
    commands.push(parse(replayShape.shape.commands.element, command, ['commands', index]));
    yield;
  }
  return { ...replay, commands };
}

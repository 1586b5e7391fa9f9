import { setUpBotMatch } from '../bot-seats.ts';
import type { Game } from '../game.ts';
import type { Match } from '../match.ts';
import { recordShape, type MatchRecord } from '../record.ts';
import { outcomeProblem } from './endings.ts';
import { injector } from './injections.ts';
import { throughJson } from './plain-json.ts';
import type { Trial } from './trials.ts';

const STEPS_BETWEEN_MOVES = 10;

/** A match as it was first played, for the other checks to compare with. */
export interface Played {
  /** As it would come back from storage. */
  record: MatchRecord;
  /** One for each step of a `Playback` of the record. */
  checksums: number[];
}

/** In a party one seat joins late, and another leaves and comes back, so that every check meets them. */
function comeAndGo(match: Match, step: number): void {
  const moves = [() => match.join(match.seats), () => match.leave(0), () => match.join(0)];
  if (moves[step / STEPS_BETWEEN_MOVES - 1]?.())
    throw new Error('The manifest has a party, so the rules need `party` with join and leave.');
}

/**
 * Plays a trial, with the game's injections. Throws unless its bots are never refused and it ends
 * in a sound outcome.
 */
export function playTrial(game: Game, trial: Trial): Played {
  const { match, bots } = setUpBotMatch(game, trial);
  const checksums: number[] = [];
  const inject = injector(match);
  while (!match.outcome) {
    inject();
    if (trial.party) comeAndGo(match, checksums.length);
    const [refusal] = bots.act();
    if (refusal) throw new Error(`A bot was refused at tick ${match.tick}: ${refusal.message}`);
    match.step();
    checksums.push(match.checksum());
  }
  const problem = outcomeProblem(match);
  if (problem) throw new Error(problem);
  return { record: recordShape.parse(throughJson(match.record())), checksums };
}

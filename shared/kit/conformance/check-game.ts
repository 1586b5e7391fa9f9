import type { Game } from '../game.ts';
import type { Modes } from '../modes.ts';
import { checkTrial } from './check-trial.ts';
import type { Failure } from './failure.ts';
import { checkRecords } from './records.ts';
import { trialsFor } from './trials.ts';

/** The whole suite. A check that fails in several trials is told once. */
export function checkGame(game: Game, modes: Modes, records: Record<string, unknown>): Failure[] {
  const failures = [
    ...trialsFor(game.rules, modes).flatMap((trial) => checkTrial(game, trial)),
    ...checkRecords(game.rules, records),
  ];
  return failures.filter(
    ({ check }, index) => failures.findIndex((each) => each.check === check) === index,
  );
}

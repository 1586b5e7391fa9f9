import type { Game } from '../game.ts';
import { playTrial } from './bots.ts';
import { checkJson, checkReplay } from './determinism.ts';
import { checkEndings } from './endings.ts';
import { attempt, type Failure } from './failure.ts';
import { checkInjections } from './injections.ts';
import { checkPrediction } from './prediction.ts';
import { checkRefusals } from './refusals.ts';
import { checkSecrets } from './secrets.ts';
import { checkTimeouts } from './timeouts.ts';
import type { Trial } from './trials.ts';
import { checkViews } from './views.ts';

/**
 * Plays one match among bots and runs the conformance checks on it.
 *
 * @example trialsFor(game.rules, manifest.metadata).flatMap((trial) => checkTrial(game, trial))
 */
export function checkTrial(game: Game, trial: Trial): Failure[] {
  const { rules } = game;
  const where = `${rules.id} with ${JSON.stringify(trial)}`;
  const failures = [
    ...attempt('endings', where, () => checkEndings(game, trial)),
    ...attempt('timeouts', where, () => checkTimeouts(game, trial)),
  ];
  const unplayed = attempt('bots', where, () => {
    const played = playTrial(game, trial);
    failures.push(
      ...attempt('replay', where, () => checkReplay(rules, played)),
      ...attempt('json', where, () => checkJson(rules, played)),
      ...attempt('refusals', where, () => checkRefusals(rules, played)),
      ...attempt('injections', where, () => checkInjections(rules, played)),
      ...attempt('secrets', where, () => checkSecrets(rules, played)),
      ...attempt('views', where, () => checkViews(rules, played)),
      ...attempt('prediction', where, () => checkPrediction(rules, played)),
    );
    return undefined;
  });
  return [...failures, ...unplayed];
}

/** A promise of the kit that a game has broken. */
export interface Failure {
  check:
    | 'replay'
    | 'json'
    | 'refusals'
    | 'secrets'
    | 'views'
    | 'prediction'
    | 'bots'
    | 'endings'
    | 'timeouts'
    | 'injections'
    | 'records';
  message: string;
}

/** Says what is wrong, or nothing when all is well. */
export type Problem = string | undefined;

/** Runs one check. A game that throws has failed it too. */
export function attempt(check: Failure['check'], where: string, run: () => Problem): Failure[] {
  let problem: Problem;
  try {
    problem = run();
  } catch (error) {
    problem = String(error);
  }
  return problem === undefined ? [] : [{ check, message: `${where}: ${problem}` }];
}

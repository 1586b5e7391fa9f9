import { setUpBotMatch } from '../bot-seats.ts';
import type { Game } from '../game.ts';
import type { Match } from '../match.ts';
import type { Problem } from './failure.ts';
import type { Trial } from './trials.ts';

/** What is wrong with the outcome of a match that should be over. */
export function outcomeProblem({ outcome, config }: Match): Problem {
  if (!outcome) return 'There is no outcome.';
  if (outcome.length !== config.seats) {
    return `The outcome has ${outcome.length} standings for ${config.seats} seats.`;
  }
  const places = outcome.map(({ place }) => place);
  if (places.some((place) => place !== 1 + places.filter((other) => other < place).length)) {
    return `The places are ${places.join(', ')}. They start at 1, and equals share one: 1, 1, 3.`;
  }
  return outcome.every(({ score }) => Number.isSafeInteger(score))
    ? undefined
    : 'A score is not a whole number.';
}

/** Everyone but one seat gives up; a lone player does too. */
function checkForfeits(game: Game, trial: Trial, staying: number): Problem {
  const { match } = setUpBotMatch(game, trial);
  const { seats } = match.config;
  for (let seat = 0; seat < seats; seat++) if (seat !== staying || seats === 1) match.forfeit(seat);
  match.step();
  const problem = outcomeProblem(match);
  if (problem) return `A tick after the forfeits that should end the match: ${problem}`;
  return match.outcome?.every(({ place }, seat) => (place === 1) === (seat === staying))
    ? undefined
    : `Seat ${staying} is not the sole winner, though all the others have forfeited.`;
}

/** Forfeits and time up each give a sound outcome. */
export function checkEndings(game: Game, trial: Trial): Problem {
  for (const seat of trial.levels.keys()) {
    const problem = checkForfeits(game, trial, seat);
    if (problem) return problem;
  }
  const { match } = setUpBotMatch(game, { ...trial, timeLimit: 1 });
  while (!match.outcome) match.step();
  const problem = outcomeProblem(match);
  return problem && `When time is up: ${problem}`;
}

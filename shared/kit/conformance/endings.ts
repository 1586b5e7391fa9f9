import { setUpBotMatch } from '../bot-seats.ts';
import type { Game } from '../game.ts';
import type { Match } from '../match.ts';
import type { Problem } from './failure.ts';
import type { Trial } from './trials.ts';

/** What is wrong with the outcome of a match that should be over. */
export function outcomeProblem({ outcome, config, seats }: Match): Problem {
  if (!outcome) return 'There is no outcome.';
  if (outcome.length !== seats) {
    return `The outcome has ${outcome.length} standings for ${seats} seats.`;
  }
  const places = outcome.map(({ place }) => place);
  if (places.some((place) => place !== 1 + places.filter((other) => other < place).length)) {
    return `The places are ${places.join(', ')}. They start at 1, and equals share one: 1, 1, 3.`;
  }
  if (config.teams?.some((team, seat) => places[seat] !== places[config.teams?.indexOf(team) ?? 0]))
    return `The places are ${places.join(', ')}, but team-mates share one. Use rankTeams.`;
  if (
    outcome.some(({ won, place }) => won !== outcome[0]?.won || (won !== undefined && place !== 1))
  )
    return 'A match is won or lost together by all of its seats or by none. Use together.';
  return outcome.every(({ score }) => Number.isSafeInteger(score))
    ? undefined
    : 'A score is not a whole number.';
}

/** Everyone but one seat and its team gives up. With no rival to outlast, all do. */
function checkForfeits(game: Game, trial: Trial, staying: number, isTogether: boolean): Problem {
  const { match } = setUpBotMatch(game, trial);
  const { seats, teams } = match.config;
  const hasRivals = seats > 1 && !isTogether && !trial.party;
  const stays = (seat: number): boolean =>
    hasRivals && (teams ? teams[seat] === teams[staying] : seat === staying);
  for (let seat = 0; seat < seats; seat++) {
    if (trial.party && seat % 2 === staying % 2) match.leave(seat);
    else if (!stays(seat)) match.forfeit(seat);
  }
  match.step();
  const problem = outcomeProblem(match);
  if (problem) return `A tick after the forfeits that should end the match: ${problem}`;
  if (isTogether && match.outcome?.[0]?.won !== false)
    return 'All have forfeited, so the match must be lost together.';
  return !hasRivals || match.outcome?.every(({ place }, seat) => (place === 1) === stays(seat))
    ? undefined
    : `Seat ${staying} is not the sole winner, though all the others have forfeited.`;
}

/** Forfeits and time up each give a sound outcome. */
export function checkEndings(game: Game, trial: Trial): Problem {
  const { match } = setUpBotMatch(game, { ...trial, timeLimit: 1 });
  while (!match.outcome) match.step();
  const isTogether = match.outcome[0]?.won !== undefined;
  for (const seat of trial.party ? [0, 1] : trial.levels.keys()) {
    const problem = checkForfeits(game, trial, seat, isTogether);
    if (problem) return problem;
  }
  const problem = outcomeProblem(match);
  return problem && `When time is up: ${problem}`;
}

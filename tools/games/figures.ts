import { at } from '#shared/kit/at';
import { compareLevels, percent, winnerOf, type Figures } from '#shared/kit/audit';
import { playBotMatch } from '#shared/kit/bot-seats';
import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';
import type { Game } from '#shared/kit/game';

/** Equal bots play at this level. At the top one, some games hardly end before time is up. */
const EVEN_LEVEL: BotLevel = 'normal';
const LENGTH_MARKS = { Shortest: 0, Median: 0.5, '9 in 10 within': 0.9, Longest: 1 };

interface Run {
  matches: number;
  seats: number;
}

function evenFigures(game: Game, { matches, seats }: Run): Figures[] {
  const levels = Array<BotLevel>(seats).fill(EVEN_LEVEL);
  const played = Array.from({ length: matches }, (_, index) => {
    const match = playBotMatch(game, { seed: `even ${index}`, levels });
    const { turnBased, ticksPerSecond } = match.pace;
    const length = turnBased ? match.commandCount : Math.round(match.tick / ticksPerSecond);
    return { winner: winnerOf(match.outcome), length };
  });
  const share = (seat: number | undefined): string =>
    percent(played.filter(({ winner }) => winner === seat).length, matches);
  const lengths = played.map(({ length }) => length).sort((one, other) => one - other);
  const unit = game.rules.ticksPerSecond === 0 ? 'moves' : 'seconds';
  return [
    {
      title: 'Seats and draws',
      method: `${matches} matches among ${seats} ${EVEN_LEVEL} bots, under the default settings.`,
      columns: [...levels.map((_, seat) => `Seat ${seat + 1} wins`), 'Draws'],
      rows: [[...levels.map((_, seat) => share(seat)), share(undefined)]],
    },
    {
      title: 'Match length',
      method: `In ${unit}, from the same matches.`,
      columns: Object.keys(LENGTH_MARKS),
      rows: [
        Object.values(LENGTH_MARKS).map((mark) =>
          String(at(lengths, Math.round(mark * (matches - 1)))),
        ),
      ],
    },
  ];
}

function levelFigures(game: Game, run: Run): Figures {
  const { matches } = run;
  const mirror = game.chooseLoadout ? ' Every seat of a match brings the same loadout.' : '';
  return {
    title: 'Bot levels',
    method: `${matches} matches for each row, with the seats taken in turn.${mirror}`,
    columns: ['Level', 'Against', 'Wins', 'Draws'],
    rows: BOT_LEVELS.slice(1).map((upper, below) => {
      const lower = at(BOT_LEVELS, below);
      const { wins, draws } = compareLevels(game, [upper, lower], run);
      return [upper, lower, percent(wins, matches), percent(draws, matches)];
    }),
  };
}

/** The figures that every game's audit has, from seeded matches among its bots. */
export function commonFigures(game: Game, run: Run): Figures[] {
  return [...evenFigures(game, run), levelFigures(game, run)];
}

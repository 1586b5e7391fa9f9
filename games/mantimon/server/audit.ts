import * as z from 'zod';
import { at } from '#shared/kit/at';
import { percent, winnerOf, type Figures } from '#shared/kit/audit';
import { playBotMatch } from '#shared/kit/bot-seats';
import { STAGES, type CampaignStage } from '../rules/content/campaign.ts';
import { SHIPPED_CARDS } from '../rules/content/shipped.ts';
import { deckFrom, STARTER_DECKS } from '../rules/content/starter-decks.ts';
import { settingsShape } from '../rules/settings.ts';
import { opponentOf } from '../rules/state.ts';
import { game } from './bot/index.ts';

const STARTERS = Object.keys(STARTER_DECKS);
const endShape = z.object({ turn: z.int(), current: z.int(), ending: z.string() });

interface Played {
  decks: string[];
  winner: string | undefined;
  starter: string;
  turns: number;
  ending: string;
}

/** Each starter deck against each other one, in both seats. */
function roundRobin(matchesPerDeck: number): Played[] {
  const rounds = Math.ceil(matchesPerDeck / (2 * (STARTERS.length - 1)));
  const pairs = STARTERS.flatMap((one) =>
    STARTERS.filter((other) => other !== one).map((other) => [one, other]),
  );
  return pairs.flatMap((decks) => Array.from({ length: rounds }, (_, round) => play(decks, round)));
}

function play(decks: string[], round: number): Played {
  const match = playBotMatch(game, {
    seed: `${decks.join(' against ')} ${round}`,
    levels: ['hard', 'hard'],
    loadouts: decks.map((starter) => ({ starter })),
  });
  const { turn, current, ending } = endShape.parse(match.view());
  const winner = winnerOf(match.outcome);
  return {
    decks,
    winner: winner === undefined ? undefined : at(decks, winner),
    starter: at(decks, turn % 2 === 1 ? current : opponentOf(current)),
    turns: turn,
    ending,
  };
}

function winRate(matches: readonly Played[], deck: string): string {
  return percent(matches.filter(({ winner }) => winner === deck).length, matches.length);
}

function deckFigures(played: readonly Played[]): Figures {
  return {
    title: 'Starter decks',
    method: `How often the row's deck wins, in ${played.length} matches between hard bots under the default rules.`,
    columns: ['Deck', 'The field', ...STARTERS],
    rows: STARTERS.map((deck) => {
      const own = played.filter(({ decks }) => decks.includes(deck));
      const against = STARTERS.map((other) =>
        other === deck
          ? ''
          : winRate(
              own.filter(({ decks }) => decks.includes(other)),
              deck,
            ),
      );
      return [deck, winRate(own, deck), ...against];
    }),
  };
}

function turnFigures(played: readonly Played[]): Figures {
  const share = (counts: (match: Played) => boolean): string =>
    percent(played.filter(counts).length, played.length);
  const turns = played.map((match) => match.turns).sort((one, other) => one - other);
  const endings = [...new Set(played.map(({ ending }) => ending))].sort();
  return {
    title: 'Turns and endings',
    method: 'From the same matches. A coin, not the seat, decides who goes first.',
    columns: ['Figure', 'Value'],
    rows: [
      ['The first player wins', share(({ winner, starter }) => winner === starter)],
      ["Median turns, both players' counted", String(at(turns, Math.floor(turns.length / 2)))],
      ...endings.map((name) => [`Ends by \`${name}\``, share(({ ending }) => ending === name)]),
    ],
  };
}

function winsAgainst({ id, level, recipe }: CampaignStage, matches: number): number {
  const deck = deckFrom(recipe, settingsShape.parse({}), SHIPPED_CARDS);
  let wins = 0;
  for (let round = 0; round < matches; round++) {
    const { outcome } = playBotMatch(game, {
      seed: `${id} ${round}`,
      levels: ['hard', level],
      loadouts: [{ starter: at(STARTERS, round % STARTERS.length) }, deck],
    });
    if (winnerOf(outcome) === 0) wins++;
  }
  return wins;
}

function campaignFigures(matches: number): Figures {
  const each = Math.ceil(matches / (2 * STARTERS.length)) * STARTERS.length;
  return {
    title: 'The campaign',
    method: `How often a hard bot, with the starter decks in turn, beats each stage after the lesson, in ${each} matches.`,
    columns: ['Stage', 'Level', 'Beaten'],
    rows: STAGES.slice(1).map((stage) => [
      stage.id,
      stage.level,
      percent(winsAgainst(stage, each), each),
    ]),
  };
}

export default function audit(matches: number): Figures[] {
  const played = roundRobin(matches);
  return [deckFigures(played), turnFigures(played), campaignFigures(matches)];
}

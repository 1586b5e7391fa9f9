import * as z from 'zod';
import { percent, winnerOf, type GameAudit } from '#shared/kit/audit';
import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';
import { playBotMatch } from '#shared/kit/bot-seats';
import snake from './match-handler.ts';

/** Matches between hard bots are slow to play, so each row has fewer. */
const SHARE_OF_MATCHES = 4;
const survivalShape = z.object({ type: z.literal('survived'), seat: z.int() });

function rowOf(level: BotLevel, matches: number): string[] {
  const endings = { survivorWins: 0, survivorDoesNot: 0, bothCrash: 0, timeUp: 0 };
  for (let index = 0; index < matches; index++) {
    const match = playBotMatch(snake, { seed: `ending ${index}`, levels: [level, level] });
    const last = match.takeEvents().at(-1);
    const survivor = survivalShape.safeParse(last).data?.seat;
    if (survivor !== undefined) {
      endings[winnerOf(match.outcome) === survivor ? 'survivorWins' : 'survivorDoesNot']++;
    } else {
      const full = match.tick === match.config.timeLimit * match.pace.ticksPerSecond;
      endings[full ? 'timeUp' : 'bothCrash']++;
    }
  }
  return [level, ...Object.values(endings).map((count) => percent(count, matches))];
}

const audit: GameAudit = (wanted) => {
  const matches = Math.ceil(wanted / SHARE_OF_MATCHES);
  return [
    {
      title: 'Endings',
      method: `${matches} matches for each row, between two bots of that level.`,
      columns: ['Level', 'The survivor wins', 'The survivor does not', 'Both crash', 'Time is up'],
      rows: BOT_LEVELS.map((level) => rowOf(level, matches)),
    },
  ];
};

export default audit;

import { percent, type GameAudit } from '#shared/kit/audit';
import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';
import { setUpBotMatch } from '#shared/kit/bot-seats';
import { TICKS_PER_SECOND } from '../rules/measures.ts';
import pong from './match-handler.ts';

/** These matches are long, and each has many rallies, so fewer of them are enough. */
const SHARE_OF_MATCHES = 4;

function rowOf(level: BotLevel, matches: number): string[] {
  const total = { hit: 0, point: 0, ticks: 0, finished: 0 };
  for (let index = 0; index < matches; index++) {
    const { match, bots } = setUpBotMatch(pong, { seed: `rally ${index}`, levels: [level, level] });
    while (!match.outcome) {
      bots.act();
      match.step();
      for (const { type } of match.takeEvents())
        if (type === 'hit' || type === 'point') total[type]++;
    }
    total.ticks += match.tick;
    if (match.tick < match.config.timeLimit * TICKS_PER_SECOND) total.finished++;
  }
  const perPoint = (count: number): string => (count / total.point).toFixed(1);
  return [
    level,
    perPoint(total.hit),
    perPoint(total.ticks / TICKS_PER_SECOND),
    percent(total.finished, matches),
  ];
}

const audit: GameAudit = (wanted) => {
  const matches = Math.ceil(wanted / SHARE_OF_MATCHES);
  return [
    {
      title: 'Rallies',
      method: `${matches} matches for each row, between two bots of that level.`,
      columns: ['Level', 'Hits a point', 'Seconds a point', 'Won before time is up'],
      rows: BOT_LEVELS.map((level) => rowOf(level, matches)),
    },
  ];
};

export default audit;

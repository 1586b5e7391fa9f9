import * as z from 'zod';
import { percent, type GameAudit } from '#shared/kit/audit';
import { playBotMatch } from '#shared/kit/bot-seats';
import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';
import { TICKS_PER_SECOND } from '../rules/measures.ts';
import handler from './match-handler.ts';

const SEATS = 2;
const clearShape = z.object({ rows: z.array(z.int()), tSpin: z.boolean(), attack: z.int() });

function styleOf(level: BotLevel, matches: number): string[] {
  const levels = Array<BotLevel>(SEATS).fill(level);
  let [seconds, pieces] = [0, 0];
  const clears = Array.from({ length: matches }, (_, index) => {
    const match = playBotMatch(handler, { levels, seed: `style ${String(index)}` });
    const events = match.takeEvents();
    seconds += match.tick / TICKS_PER_SECOND;
    pieces += events.filter(({ type }) => type === 'locked').length;
    return events.filter(({ type }) => type === 'cleared').map((event) => clearShape.parse(event));
  }).flat();
  const attack = clears.reduce((sum, clear) => sum + clear.attack, 0);
  return [
    level,
    (seconds / matches).toFixed(0),
    (pieces / SEATS / seconds).toFixed(2),
    ((60 * attack) / SEATS / seconds).toFixed(1),
    percent(clears.filter(({ rows }) => rows.length === 4).length, clears.length),
    percent(clears.filter(({ tSpin }) => tSpin).length, clears.length),
  ];
}

const audit: GameAudit = (matches) => [
  {
    title: 'Pace and attack',
    method: `${String(matches)} matches between two bots of each level. Garbage is counted before cancelling.`,
    columns: [
      'Level',
      'Mean seconds',
      'Pieces a second',
      'Garbage a minute',
      'Clears of four lines',
      'Clears by T-spin',
    ],
    rows: BOT_LEVELS.map((level) => styleOf(level, matches)),
  },
];

export default audit;

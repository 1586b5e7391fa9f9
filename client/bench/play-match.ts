import { at } from '#shared/kit/at';
import { recordShape } from '#shared/kit/record';
import { historyShape } from '#shared/protocol/matches';
import { realMovesIn } from './real-moves.ts';
import { hostAsGuest } from './guest.ts';
import type { Rig } from './rig.ts';
import { SNAKE_SETTINGS } from './scripted-players.ts';
import type { Observations } from './observations.ts';

const TICKS_PER_SECOND = 20;
/** The player stops this long before the end, so that all that it did is in the record. */
const LAST_SECONDS = 2;
const ROOMS = {
  snake: { settings: SNAKE_SETTINGS },
  pong: { settings: { pointsToWin: 99 }, bots: 1, botLevel: 'hard' },
} as const;

export interface Played extends Observations {
  seconds: number;
  /** For each turn or hit that was seen, whether the record has it. */
  counted: boolean[];
}

/** Plays one match as a new guest, and checks what was seen against its record. */
export async function playMatch(
  rig: Rig,
  script: string,
  game: keyof typeof ROOMS,
  seconds: number,
): Promise<Played> {
  const username = `${game} ${new URL(rig.url).port}`;
  const room = { game, timeLimit: seconds + LAST_SECONDS, ...ROOMS[game] };
  const { page, get, play } = await hostAsGuest(rig, username, room, script);
  await page.evaluate(
    (plan) => {
      playScripted(plan.game, plan.lastTick);
    },
    { game, lastTick: seconds * TICKS_PER_SECOND },
  );
  await play();
  const seen = await page.evaluate(() => observations);

  const { matches } = historyShape.parse(await get(`/api/players/${username}/matches`));
  const moves = realMovesIn(
    recordShape.parse(await get(`/api/matches/${at(matches, 0).id}/replay`)),
  );
  await page.context().close();
  return { ...seen, seconds, counted: seen.moves.map((move) => moves.includes(move)) };
}

import { setTimeout as pause } from 'node:timers/promises';
import * as z from 'zod';
import type { Bot } from '#shared/kit/bot';
import type { Game } from '#shared/kit/game';
import { paceOf } from '#shared/kit/pace';
import type { Random } from '#shared/kit/random';
import { matchResultShape } from '#shared/protocol/matches';
import type { RoomView } from '#shared/protocol/room-state';
import { SECOND } from '#server/platform/time/clock';
import type { Line } from './line.ts';
import type { Sightings } from './sightings.ts';

const SHORTEST_PLAY_MS = 2 * SECOND;
const LONGEST_PLAY_MS = 9 * SECOND;
/** Between two moves of a turn-based match. */
const THINKING_MS = 250;
const IDLE_LOOK_MS = 100;
/** For an opponent, or for the result of a match that is over. */
const MAX_IDLE_MS = 6 * SECOND;

const contentShape = z.object({ content: z.unknown() }).optional();

/** What all players of one run share. */
export interface Run {
  seed: string;
  sightings: Sightings;
  /** Nobody waits for an opponent any longer, but matches are played out. */
  closing: boolean;
  signal: AbortSignal;
}

interface Parts {
  username: string;
  game: Game;
  isClass?: true;
  random: Random;
  sightings: Sightings;
}

/** One player's part in one match, over however many sockets that takes. The game's own bot makes the moves. */
export class Sitting {
  /** Once it has been seen being played. */
  matchId: string | undefined;
  private leftMs: number;

  constructor(private readonly parts: Parts) {
    this.leftMs = SHORTEST_PLAY_MS + parts.random.int(LONGEST_PLAY_MS - SHORTEST_PLAY_MS);
  }

  get resigned(): boolean {
    return this.leftMs <= 0;
  }

  /** @returns `over` when there is nothing to come back to */
  async play(line: Line, run: Run): Promise<'over' | 'cut off'> {
    const { sightings, game, isClass } = this.parts;
    const pace = paceOf(game.rules);
    const stepMs = pace.turnBased ? THINKING_MS : pace.stepMs;
    let bot: Bot | undefined;
    let [idleMs, gaveUp] = [0, false];
    line.send('ready', true);
    while (line.open && !run.signal.aborted && !line.heard('result') && idleMs < MAX_IDLE_MS) {
      const { view } = line;
      // On joining, the state may come before the content.
      if (view.phase !== 'playing' || (game.rules.content && !line.heard('content'))) {
        if (view.phase !== 'countdown' && view.phase !== 'paused') idleMs += IDLE_LOOK_MS;
        if (view.phase === 'waiting' && run.closing) idleMs = MAX_IDLE_MS;
        await pause(IDLE_LOOK_MS);
        continue;
      }
      bot ??= this.takeUp(line, view);
      if (isClass && sightings.isFrozen) sightings.movedWhileFrozen.add(view.matchId ?? '');
      if (!this.resigned) this.move(bot, line, view);
      else if (!gaveUp) line.send('resign');
      gaveUp = this.resigned;
      idleMs = 0;
      const before = performance.now();
      await pause(stepMs);
      this.leftMs -= performance.now() - before;
    }
    const result = matchResultShape.optional().parse(line.heard('result'));
    if (result) sightings.announced.push(result);
    if (!result && idleMs < MAX_IDLE_MS) {
      line.hangUp();
      return 'cut off';
    }
    await line.leave();
    return 'over';
  }

  private seatIn({ seats = [] }: Partial<RoomView>): number {
    return seats.findIndex(({ username }) => username === this.parts.username);
  }

  private takeUp(line: Line, view: Partial<RoomView>): Bot {
    const { sightings, game, username, random } = this.parts;
    const { matchId = '', seedHash = '', settings = '{}' } = view;
    sightings.played.set(matchId, seedHash);
    if (sightings.cutOff.delete(username) && matchId === this.matchId) {
      sightings.resumed.push(Date.now());
    }
    this.matchId = matchId;
    return game.createBot({
      level: 'normal',
      seat: this.seatIn(view),
      settings: game.rules.settings.parse(JSON.parse(settings)),
      content: game.rules.content?.parse(contentShape.parse(line.heard('content'))?.content),
      random,
    });
  }

  private move(bot: Bot, line: Line, view: Partial<RoomView>): void {
    const seat = this.seatIn(view);
    if (paceOf(this.parts.game.rules).turnBased && !view.deadlines?.[seat]) return;
    const input = bot.act({ public: view.game, private: view.secrets?.[seat] });
    if (input !== undefined) line.send('action', { input });
  }
}

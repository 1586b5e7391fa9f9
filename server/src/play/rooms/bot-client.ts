import { matchMaker } from '@colyseus/core';
import type { Match } from '#shared/kit/match';
import type { Refusal } from '#shared/kit/rules';
import type { BotAction, BotAnswer, BotLine } from '#shared/protocol/bots';
import { refusal } from '#shared/protocol/errors';
import type { MatchResult } from '#shared/protocol/matches';
import type { Identity } from '#server/platform/http/route';
import type { Reply } from '#server/platform/sockets/call-room';

/** How often a stream sends an empty line, and tells its bot's room that it is still open. */
export const BOT_HEARTBEAT_MS = 2000;
const HEARTBEATS_MISSED = 4;

/** What a room sends to a stream. A state that is not a match's first may be dropped for a newer one. */
export interface StreamedLine {
  text: string;
  replaceable: boolean;
}

/** Stands in for a socket in a bot's seat, and feeds its stream, in whichever process that is. */
export class BotClient {
  readonly auth: object;
  private readonly lease: NodeJS.Timeout;
  private readonly unanswered = new Map<
    number,
    { after: number; settle(reply: Reply<BotAnswer>): void }
  >();
  private seq = 0;
  private shown: { matchId?: string; tick: number; views?: string } = { tick: 0 };

  /** @param onLost is called when the stream's process has gone silent */
  constructor(
    readonly channel: string,
    { id, username, signIn }: Identity,
    onLost: () => void,
  ) {
    this.auth = { id, username, signIn, as: 'player' };
    this.lease = setTimeout(onLost, HEARTBEATS_MISSED * BOT_HEARTBEAT_MS).unref();
  }

  renew(): void {
    this.lease.refresh();
  }

  leave(): void {
    clearTimeout(this.lease);
    this.pause();
  }

  send(type: unknown, payload?: unknown): void {
    if (type === 'result') {
      const result = payload as MatchResult;
      this.write({ type, matchId: result.id, ...result });
    } else if (['closed', 'aborted', 'warning', 'refused'].includes(String(type)))
      this.write({ type: 'notice', ...(payload as Refusal) });
  }

  /** Sends what the seat may see, if that has changed. */
  show(matchId: string, match: Match, seat: number): void {
    const { rules, config, tick } = match;
    const { public: view, private: own } = match.views(seat);
    const views = JSON.stringify([view, own]);
    const isFirst = this.shown.matchId !== matchId;
    if (!isFirst && views === this.shown.views) return;
    this.shown = { matchId, tick, views };
    const legal = rules.legal?.(match.state, seat);
    const fixed = isFirst && {
      settings: config.settings,
      teams: config.teams,
      content: config.content,
    };
    this.write(
      { type: 'state', matchId, game: rules.id, seat, tick, view, private: own, legal, ...fixed },
      !isFirst,
    );
  }

  /** No move counts now, and the first state afterwards is sent even if nothing has changed. */
  pause(): void {
    this.shown.views = undefined;
    for (const waiting of this.unanswered.values())
      waiting.settle({ refusal: refusal('bot_not_playing') });
    this.unanswered.clear();
  }

  /** Resolves at the tick that takes or refuses the move. */
  act(
    { input, tick = this.shown.tick }: BotAction,
    queue: (action: object) => void,
  ): Promise<Reply<BotAnswer>> {
    queue({ input, seq: ++this.seq });
    return new Promise((settle) => this.unanswered.set(this.seq, { after: tick, settle }));
  }

  /** In a real-time match this comes just before its tick is played, and in a turn-based one after. */
  answer(seq: number, reason: Refusal | undefined, { tick, pace }: Match): void {
    const waiting = this.unanswered.get(seq);
    if (!waiting) return;
    this.unanswered.delete(seq);
    const lateMs = Math.round(Math.max(0, tick - waiting.after) * pace.stepMs);
    waiting.settle(
      reason
        ? { refusal: reason }
        : { answer: pace.turnBased ? { tick } : { tick: tick + 1, lateMs } },
    );
    // A move that changes nothing must not leave its bot waiting for a state.
    if (!reason) this.shown.views = undefined;
  }

  private write(line: BotLine, replaceable = false): void {
    const streamed: StreamedLine = { text: JSON.stringify(line), replaceable };
    matchMaker.presence.publish(this.channel, streamed);
  }
}

import type { Client, Room } from '@colyseus/core';
import type { GameEvent, Refusal } from '#shared/kit/rules';
import { refusal } from '#shared/protocol/errors';
import type { MatchResult } from '#shared/protocol/matches';
import type { RoomMessages } from '#shared/protocol/messages';
import type { JournalPage } from '../journal/journal-page.ts';
import { MatchMoved } from '../journal/journal-store.ts';
import type { FinishedMatch } from '#server/records/matches/finished-match';
import type { ResultKeeper } from '../journal/result-keeper.ts';
import type { Ratings } from '#server/records/ratings/ratings';
import type { Topic } from '#server/platform/sockets/topic';
import type { Logger } from '#server/platform/telemetry/logger';
import { entrantFor } from './entrant.ts';
import type { ScheduledMatch, ScheduledMatchEnd } from './scheduled-match.ts';
import type { SentAction } from './sent-action.ts';
import type { LiveMatch } from './live-match.ts';
import type { Seating } from './seating.ts';
import type { StateSync } from './state-sync.ts';

/** Tells a room, and the database, what happens in its matches. */
export class MatchReporter {
  private lastResult: MatchResult | undefined;

  constructor(
    private readonly room: Room,
    private readonly sync: StateSync,
    private readonly seating: Seating,
    private readonly parts: {
      keeper: ResultKeeper;
      ratings: Ratings;
      logger: Logger;
      matchEnds: Topic<ScheduledMatchEnd>;
    },
  ) {}

  began(live: LiveMatch): void {
    const { source, seats, unratedReason } = live.terms;
    const facts = { matchId: live.id, source, seats: seats.length, rated: !unratedReason };
    this.parts.logger.info(facts, 'A match began');
    this.sendContent(live);
  }

  advanced(live: LiveMatch, events: readonly GameEvent[]): void {
    for (const { audience, ...event } of events) {
      const message = { ...event, tick: live.match.tick };
      if (!audience) {
        live.remember(message);
        this.room.broadcast('event', message);
      }
      for (const number of audience ?? []) {
        const seat = this.seating.seats[number];
        if (seat?.kind === 'player') seat.client?.send('event', message);
      }
    }
    this.sync.publishMatch(live);
  }

  /** Content is bulky and fixed, so it travels outside the schema. To everyone, when no client is named. */
  sendContent({ id: matchId, match: { config } }: LiveMatch, client?: Client): void {
    if (config.content === undefined) return;
    const message: RoomMessages['content'] = { matchId, content: config.content };
    if (client) client.send('content', message);
    else this.room.broadcast('content', message);
  }

  /** The acknowledgement goes out with the patch that shows the input's effect. */
  answered({ seat: number, client, seq }: SentAction, reason: Refusal | undefined): void {
    const seat = this.seating.seats[number];
    if (seat?.kind !== 'player' || seat.client !== client) return;
    if (reason) client.send('refused', reason);
    if (seq === undefined) return;
    seat.ack = seq;
    this.sync.acknowledge(number, seq);
  }

  /** Makes the result safe, brings the seated players' ratings up to date, and only then announces it. */
  async finished(
    match: FinishedMatch,
    page: JournalPage,
    fixture: ScheduledMatch | undefined,
  ): Promise<void> {
    const { keeper, logger, matchEnds } = this.parts;
    logger.info({ matchId: match.id, rated: match.rated }, 'A match ended');
    let failed = false;
    try {
      await page.finish();
      const result = await keeper.keep(match, page.claim.epoch);
      // With the database away, the ratings shown stay as they were.
      if (!result.pending) await this.refreshRatings(match.game).catch(() => undefined);
      this.lastResult = result;
      this.room.broadcast('result', result);
    } catch (error) {
      if (error instanceof MatchMoved) {
        page.onMoved();
        return;
      }
      logger.error({ err: error, matchId: match.id }, 'A result could not be stored');
      failed = true;
      page.discard();
      this.room.broadcast('aborted', refusal('internal_error'));
    }
    if (fixture) matchEnds.publish({ ...fixture, failed });
  }

  /** For a player whose connection may have been down when it was announced. */
  repeatResult({ id }: LiveMatch, client: Client): void {
    if (this.lastResult?.id === id) client.send('result', this.lastResult);
  }

  private async refreshRatings(game: string): Promise<void> {
    for (const seat of this.seating.players) {
      seat.player = await entrantFor(seat.player, game, this.parts.ratings);
    }
  }

  failed(error: unknown, matchId: string | undefined, fixture: ScheduledMatch | undefined): void {
    this.parts.logger.error({ err: error, matchId }, 'A game threw, so its match ends unrated');
    this.room.broadcast('aborted', refusal('match_failed'));
    if (fixture) this.parts.matchEnds.publish({ ...fixture, failed: true });
  }
}

import { CloseCode, type Room } from '@colyseus/core';
import type { Refusal } from '#shared/kit/rules';
import { refusal } from '#shared/protocol/errors';
import type { Reservation } from '#shared/protocol/rooms';
import type { Chat } from '../chat/chat.ts';
import type { ProfanityFilter } from '#server/people/profanity/profanity';
import type { InstalledGame } from '#server/records/games/catalog';
import type { GameContent } from '#server/records/games/game-content';
import type { Journal } from '../journal/journal.ts';
import type { Rebuilt } from '../journal/recovery.ts';
import type { ResultKeeper } from '../journal/result-keeper.ts';
import { InputGuard } from '../anti-cheat/input-guard.ts';
import type { Strikes } from '../anti-cheat/strikes.ts';
import type { Identity } from '#server/people/players/auth-service';
import type { Eviction } from '#server/people/players/eviction';
import type { Ratings } from '#server/records/ratings/ratings';
import { MessageRouter } from '#server/platform/sockets/message-router';
import { addressedTo } from '#server/platform/sockets/reserve';
import type { Topic } from '#server/platform/sockets/topic';
import type { Logger } from '#server/platform/telemetry/logger';
import type { Metrics } from '#server/platform/telemetry/metrics';
import type { Clock } from '#server/platform/time/clock';
import type { Ticker } from '#server/platform/time/ticker';
import { Timer } from '#server/platform/time/timer';
import { Door } from './door.ts';
import type { Entrant } from './entrant.ts';
import type { ScheduledMatchEnd } from './scheduled-match.ts';
import { Gallery } from './gallery.ts';
import { HostControls } from './host-controls.ts';
import type { LiveMatch } from './live-match.ts';
import type { RoomStore } from './room-store.ts';
import { MatchReporter } from './match-reporter.ts';
import { RoomChat } from './room-chat.ts';
import { roomFacts } from './room-facts.ts';
import { RoomListing } from './room-listing.ts';
import { routeRoomMessages } from './room-messages.ts';
import { Scribe } from './scribe.ts';
import type { PlayerSeat } from './seat.ts';
import { Seating } from './seating.ts';
import { StateSync, type StateLayout } from './state-sync.ts';
import { Table, type Opening, type TableListener } from './table.ts';
import { IDLE_MINUTES, IDLE_MS } from './timings.ts';
import type { SeatRegistry } from './seat-registry.ts';

/** Plain JSON, since the room may be opened in another process. */
export interface RoomOptions extends Opening {
  code: string;
  lobbyId: string;
  /** Null in a quick match. */
  ownerId: string | null;
  /** The room that the code led to before; null when none did. */
  lastRoomId?: string | null;
  /** Where it is to run. */
  processId?: string;
  /** The match to go on with. It is no JSON, so such a room is opened where it was rebuilt. */
  rebuilt?: Rebuilt;
}

export interface RoomParts {
  clock: Clock;
  ticker: Ticker;
  logger: Logger;
  metrics: Metrics;
  chat: Chat;
  profanity: ProfanityFilter;
  evictions: Topic<Eviction>;
  matchEnds: Topic<ScheduledMatchEnd>;
  lobbies: RoomStore;
  gameContent: GameContent;
  ratings: Ratings;
  journal: Journal;
  keeper: ResultKeeper;
  strikes: Strikes;
  seatRegistry: SeatRegistry;
  queue: {
    returnToFront(player: Identity & { loadout?: unknown }, game: string): Promise<Reservation>;
  };
}

/** A game's room while it is open: it joins the table, the gallery and the chat, and closes them. */
export class OpenRoom implements TableListener {
  readonly table: Table;
  readonly door: Door;
  private readonly controls: HostControls;
  private readonly gallery: Gallery;
  private readonly chat: RoomChat;
  private readonly reporter: MatchReporter;
  private readonly sync: StateSync;
  private readonly listing: RoomListing;
  private readonly idleness: Timer;
  private readonly stopListening: () => void;
  private readonly leaveCensus: () => void;
  closed = false;

  constructor(
    private readonly room: Room,
    private readonly options: RoomOptions,
    private readonly parts: RoomParts & { game: InstalledGame; layout: StateLayout },
  ) {
    const { clock } = parts;
    const seating = new Seating(clock);
    this.sync = new StateSync(room, parts.layout);
    this.listing = new RoomListing(room, options.lobbyId, parts);
    const reporter = (this.reporter = new MatchReporter(room, this.sync, seating, parts));
    const scribe = new Scribe(parts.journal, options, this.sendOn.bind(this));
    this.table = new Table(options, { ...parts, seating, reporter, scribe }, this);
    const keep = this.listing.keep.bind(this.listing);
    this.controls = new HostControls(this.table, options.ownerId, { ...parts, keep });
    this.gallery = new Gallery(clock);
    this.chat = new RoomChat(room, this.table.machine);
    const { table, gallery, controls, chat, sync } = this;
    this.door = new Door(room, { table, gallery, controls, chat, reporter, sync }, this);
    this.idleness = new Timer(clock);
    const playing = (): number | undefined => this.table.machine.running && seating.players.length;
    this.leaveCensus = parts.metrics.census.enrol({ room, playing });
    this.stopListening = parts.evictions.listen(this.door.evict.bind(this.door));

    const router = new MessageRouter(room, parts);
    const guard = new InputGuard(table.machine, parts);
    routeRoomMessages(router, { table, guard, controls, sync, clock });
    parts.chat.serve(router, (line, speaker) => {
      this.chat.say(line, speaker);
      this.noteActivity();
    });
    if (options.rebuilt) this.table.resume(options.rebuilt);
    this.changed();
  }

  changed(begun?: LiveMatch): void {
    if (this.closed) return;
    if (begun) this.reporter.began(begun);
    const { code } = this.options;
    const facts = roomFacts(this.table, {
      code,
      host: this.controls.host,
      spectators: this.gallery.watching,
    });
    this.sync.publish(facts, begun);
    this.chat.releaseIfOver();
    this.listing.update(facts, this.table.seating.count);
    this.noteActivity();
    // A room that has had no match yet is kept a while, since its code may have been passed around.
    if (facts.phase === 'finished') this.closeIfEmpty();
  }

  vacated({ id }: Entrant): void {
    this.door.reconnections.end(id);
    const cameBack = (): boolean => this.table.seating.ofPlayer(id) !== undefined;
    this.parts.seatRegistry.forget(id, this.room.roomId, cameBack);
  }

  /** Sends those who did arrive back to the front of the queue. */
  calledOff(waiting: readonly PlayerSeat[]): void {
    const arrived = waiting.flatMap(({ client, player }) => (client ? [{ client, player }] : []));
    this.stop();
    const requeued = arrived.map(async ({ client, player }) => {
      const reservation = await this.parts.queue.returnToFront(player, this.room.roomName);
      client.send('requeue', { reservation: addressedTo(client, reservation) });
    });
    void Promise.allSettled(requeued).then(() => {
      this.close(refusal('no_show'));
    });
  }

  /** Closes a tournament's room whose match has not begun. @returns the ids of those who had come */
  stopWaiting(): string[] | undefined {
    if (!this.table.awaitsFixture) return undefined;
    const arrived = this.table.seating.players.filter(({ client }) => client);
    this.close(refusal('no_show'));
    return arrived.map(({ player }) => player.id);
  }

  /** Tells everyone why, and lets the room go. A match under way has no result. */
  close(reason: Refusal, closeCode?: number): void {
    this.stop();
    this.room.broadcast('closed', reason);
    void this.room.disconnect(closeCode);
  }

  /** This process is stopping, or has lost the match. Either way the players are to ask for it again. */
  sendOn(): void {
    if (!this.closed) this.close(refusal('server_stopping'), CloseCode.SERVER_SHUTDOWN);
  }

  /** A tournament hears of it as of a game that failed, or it would wait for ever. */
  closeByAdmin(): void {
    const { fixture, machine } = this.table;
    const undecided = fixture && machine.phase !== 'finished';
    this.close(refusal('room_closed'));
    if (undecided) this.parts.matchEnds.publish({ ...fixture, failed: true });
  }

  closeIfEmpty(): void {
    const { seating, machine } = this.table;
    if (this.closed || machine.running || seating.players.length > 0 || !this.gallery.empty) return;
    this.stop();
    void this.room.disconnect();
  }

  async dispose(): Promise<void> {
    this.stop();
    await this.table.storing;
    await this.listing.remove();
  }

  private stop(): void {
    this.closed = true;
    this.stopListening();
    this.leaveCensus();
    this.idleness.clear();
    this.gallery.close();
    this.table.close();
  }

  private noteActivity(): void {
    this.idleness.clear();
    if (this.closed || this.table.machine.running || this.table.storing) return;
    this.idleness.set(IDLE_MS, () => {
      this.close(refusal('room_idle', { minutes: IDLE_MINUTES }));
    });
  }
}

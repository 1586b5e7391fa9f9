import { randomUUID } from 'node:crypto';
import { refusal, Refused, type Refusal } from '#shared/protocol/errors';
import type { Phase } from '#shared/protocol/phase';
import type { Reservation } from '#shared/protocol/rooms';
import type { Identity } from '#server/platform/http/route';
import { addressedTo, identityOf, type Peer } from '#server/platform/sockets/reservations';
import type { Topic } from '#server/platform/sockets/topic';
import type { FinishedMatch } from '#server/records/matches/finished-match';
import type { RatedPlayer } from '../registry/rated-player.ts';
import type { RoomPlan } from '../registry/room-plan.ts';
import type { RoomOptions, ScheduledMatch, ScheduledMatchEnd } from './room-options.ts';
import type { Seating } from './seating.ts';
import type { Spectators } from './spectators.ts';
import { QUICK_ARRIVAL_MS } from './timeouts.ts';

/** Seated, or watching. */
export interface Host {
  player: Pick<Identity, 'id' | 'username'>;
  client: Peer | undefined;
}

/** All that differs between a hosted room, a quick match and a tournament's room. */
export interface RoomPolicy {
  /** How the players of the next match met. */
  source: FinishedMatch['source'];
  /** Whether coming to the room is as good as pressing Ready. */
  readyOnArrival: boolean;
  /** How many seats its next match waits for, when that is not a full room. */
  seatsNeeded?: number;
  /** Whether a turn-based match may wait a day for its players after a restart. */
  mayAdjourn: boolean;
  nextMatchId(): string;
  host(): Host | undefined;
  /** Throws when nobody may sit down or get ready now. It is not asked about spectators. @param isBack they hold a seat already */
  checkEntry?(isBack: boolean): void;
  /** Before a match: how long a seat waits for its player. `undefined` keeps it even if they leave. */
  absenceMs(usualMs: number): number | undefined;
  /** Before a match: someone has left, or cannot play. */
  onSetback?(): void;
  /** @returns the policy from then on */
  afterMatch?(): RoomPolicy;
  /** The match has a stored result, or never will. */
  onDecided?(failed: boolean): void;
}

interface GovernedRoom {
  readonly roomName: string;
  readonly options: RoomOptions;
  readonly seating: Seating;
  readonly spectators: Spectators;
  readonly plan: RoomPlan;
  readonly phase: Phase;
  close(reason: Refusal): void;
  stop(): void;
}

export interface PolicyParts {
  matchEnds: Topic<ScheduledMatchEnd>;
  /** Puts a player at the front of a game's queue. */
  requeue(player: RatedPlayer, game: string, teams?: number): Promise<Reservation>;
}

/** Players get ready, and the host arranges the match: whoever came first, or a persistent room's owner. */
function hostedPolicy(room: GovernedRoom): RoomPolicy {
  const { ownerId, entrants } = room.options;
  let lastId: string | undefined;
  return {
    source: 'room',
    readyOnArrival: false,
    mayAdjourn: true,
    nextMatchId: randomUUID,
    host() {
      if (ownerId === null) return undefined;
      const { seating, spectators, plan } = room;
      const watcher = (): Host | undefined => {
        const client = spectators.clientOf(lastId);
        return client && { player: identityOf(client), client };
      };
      // With no first entrant, it has been opened again.
      const host =
        (plan.persistent || entrants.length === 0 ? seating.ofPlayer(ownerId) : undefined) ??
        seating.players.find(({ player }) => player.id === lastId && !player.isBot) ??
        watcher() ??
        seating.players.find(({ player }) => !player.isBot) ??
        seating.players[0];
      // On their way between a seat and the stands, they are in neither for a moment.
      if (!spectators.awaits(lastId)) lastId = host?.player.id;
      return host;
    },
    absenceMs: (usualMs) => usualMs,
  };
}

/** It starts when all have come, or is called off. A rematch there is like any room's. */
function quickMatchPolicy(room: GovernedRoom, parts: PolicyParts): RoomPolicy {
  return {
    ...hostedPolicy(room),
    source: 'quick',
    readyOnArrival: true,
    absenceMs: () => QUICK_ARRIVAL_MS,
    onSetback() {
      const requeued = room.seating.players.map(async ({ client, ready, player }) => {
        if (!client || !ready) return;
        const reservation = await parts.requeue(
          {
            ...player,
            partnerId: room.seating.ofPlayer(player.partnerId ?? '')?.client && player.partnerId,
          },
          room.roomName,
          room.plan.teams,
        );
        client.send('requeue', { reservation: addressedTo(client, reservation) });
      });
      room.stop();
      void Promise.allSettled(requeued).then(() => room.close(refusal('no_show')));
    },
    afterMatch: () => hostedPolicy(room),
  };
}

/** It has one match. The tournament says who plays, and how long to wait for them. */
function tournamentPolicy(
  room: GovernedRoom,
  match: ScheduledMatch,
  parts: PolicyParts,
): RoomPolicy {
  return {
    source: room.options.source,
    readyOnArrival: true,
    mayAdjourn: false,
    nextMatchId: () => match.matchId,
    host: () => undefined,
    checkEntry(isBack) {
      if (!isBack || room.phase === 'finished') throw new Refused('tournament_room');
    },
    absenceMs: () => undefined,
    onDecided(failed) {
      parts.matchEnds.publish({ ...match, failed });
    },
  };
}

export function policyFor(room: GovernedRoom, parts: PolicyParts): RoomPolicy {
  const { scheduled, source, beginsAtOnce } = room.options;
  if (beginsAtOnce)
    return {
      ...hostedPolicy(room),
      readyOnArrival: true,
      seatsNeeded: 1,
      afterMatch: () => hostedPolicy(room),
    };
  if (scheduled) return tournamentPolicy(room, scheduled, parts);
  return source === 'quick' ? quickMatchPolicy(room, parts) : hostedPolicy(room);
}

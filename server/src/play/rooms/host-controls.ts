import type { Client } from '@colyseus/core';
import { seatRange } from '#shared/kit/modes';
import { refusal, Refused, type Refusal } from '#shared/protocol/errors';
import { clientMessageShapes, type ClientMessages } from '#shared/protocol/messages';
import type { Phase } from '#shared/protocol/phase';
import type { RoomChanges } from '#shared/protocol/rooms';
import { checkClassRules } from '#server/people/classes/class-rules';
import { STARTING_ELO } from '#server/people/players/player-entity';
import { mayEnter, teaches, type Audience, type Viewer } from '#server/people/social/reach';
import type { Speech } from '#server/people/social/speech';
import type { Viewers } from '#server/people/social/viewers';
import { dismiss } from '#server/platform/sockets/guarded-client';
import type { MessageRouter } from '#server/platform/sockets/message-router';
import { identityOf, isOf, type Peer } from '#server/platform/sockets/reservations';
import type { Clock } from '#server/platform/time/clock';
import type { RateLimiter } from '#server/platform/time/rate-limiter';
import type { InstalledGame } from '#server/records/games/catalog';
import { revisePlan, type RoomPlan } from '../registry/room-plan.ts';
import { balanceTeams } from '../registry/teams.ts';
import type { RoomListing } from './room-listing.ts';
import type { RoomOptions } from './room-options.ts';
import type { Host, RoomPolicy } from './room-policies.ts';
import type { PlayerSeat, Seating } from './seating.ts';
import type { Spectators } from './spectators.ts';
import { REMOVAL_MS } from './timeouts.ts';

interface HostedRoom {
  readonly options: RoomOptions;
  readonly seating: Seating;
  readonly spectators: Spectators;
  publish(): void;
  readonly phase: Phase;
  readonly policy: RoomPolicy;
  readonly listing: RoomListing;
  plan: RoomPlan;
  seatOf(client: Client): PlayerSeat;
  refuseWhenFull(): void;
  rearrange(change: () => void): void;
  vacate(seat: PlayerSeat, reason: Refusal): void;
  beginMatch(): void;
}

export interface HostParts {
  game: InstalledGame;
  clock: Clock;
  speech: Speech;
  viewers: Viewers;
}

/** What a room's host may do, and the choice of teams. */
export class HostControls {
  /** Who gave the room its name. */
  private namedBy: string | null | undefined;
  private toldHost: { client?: Peer; names?: string } = {};
  /** When each removed player may come back. */
  private readonly barredUntil = new Map<string, number>();

  constructor(
    private readonly room: HostedRoom,
    private readonly parts: HostParts,
  ) {}

  serve(router: MessageRouter, limiter: RateLimiter): void {
    const { start, configure, addBot, remove, team, balance } = clientMessageShapes;
    router.on('team', team, this.setTeam.bind(this), limiter);
    router.on('balance', balance, this.balance.bind(this), limiter);
    router.on('start', start, this.start.bind(this));
    router.on('configure', configure, this.configure.bind(this), limiter);
    router.on('addBot', addBot, this.addBot.bind(this), limiter);
    router.on('remove', remove, this.remove.bind(this), limiter);
  }

  refuseIfRemoved(playerId: string): void {
    const until = this.barredUntil.get(playerId) ?? 0;
    if (this.parts.clock.now() < until) throw new Refused('removed_by_host');
  }

  get audience(): Audience {
    const hostIds = [
      this.room.policy.host()?.player.id,
      this.room.plan.persistent ? this.room.options.ownerId : undefined,
    ];
    return { hostIds: hostIds.flatMap((id) => id ?? []), classes: this.room.plan.classes };
  }

  showSpectators(): void {
    const client = this.room.policy.host()?.client;
    const names = this.room.spectators.clients.flatMap((one) =>
      one === client ? [] : identityOf(one).username,
    );
    const isNews =
      client === this.toldHost.client ? names.join() !== this.toldHost.names : names.length > 0;
    this.toldHost = { client, names: names.join() };
    if (isNews) client?.send('spectators', names);
  }

  /** Sends away a player whom the host has just blocked, unless they are in a match. */
  enforce(viewer: Viewer): void {
    if (mayEnter(viewer, this.audience)) return;
    const { seating, spectators, phase } = this.room;
    const reason = refusal('removed_by_host');
    for (const client of spectators.clients) if (isOf(client, viewer.id)) dismiss(client, reason);
    const seat = seating.ofPlayer(viewer.id);
    if (seat && (phase === 'waiting' || phase === 'finished')) this.room.vacate(seat, reason);
  }

  /** A name goes with the right of its author to speak. */
  unname(playerId: string): void {
    if (
      playerId !==
      (this.namedBy ?? this.room.options.ownerId ?? this.room.options.scheduled?.hostId)
    )
      return;
    this.room.plan = { ...this.room.plan, name: this.parts.game.manifest.metadata.title };
    this.room.publish();
  }

  /** Starts before the room is full. */
  private start(client: Client): void {
    this.hostAt(client);
    checkClassRules(
      this.parts.viewers.of(client),
      this.parts.clock.now(),
      this.parts.game.manifest.id,
    );
    const { min } = seatRange(this.parts.game.manifest.metadata, this.room.plan);
    if (this.room.seating.count < min) throw new Refused('not_enough_players', { min });
    this.room.beginMatch();
  }

  private configure(client: Client, changes: RoomChanges): void {
    const { room } = this;
    const host = this.hostAt(client);
    const { game, speech, viewers } = this.parts;
    const plan = revisePlan(game, room.plan, changes, (typed) =>
      speech.say(viewers.of(client), 'room', typed),
    );
    if (plan.maxPlayers < room.seating.count) {
      const problem = `maxPlayers: ${room.seating.count} seats are taken`;
      throw new Refused('invalid_settings', { problem });
    }
    this.change(host, () => {
      if (plan.name !== room.plan.name) this.namedBy = host.player.id;
      room.plan = plan;
    });
  }

  private addBot(client: Client, { level }: ClientMessages['addBot']): void {
    const host = this.hostAt(client);
    this.room.refuseWhenFull();
    this.change(host, () => {
      this.room.seating.addBot(level);
    });
  }

  private remove(client: Client, { username }: ClientMessages['remove']): void {
    const host = this.hostAt(client);
    const { seating, options } = this.room;
    const bot = seating.bots.find((seat) => seat.username === username);
    const seat = seating.players.find(
      (other) => other !== host && other.player.username === username,
    );
    const watching = this.room.spectators.clients.find(
      (one) => identityOf(one).username === username,
    );
    if (!bot && !seat && watching) {
      if (teaches(this.parts.viewers.of(watching), this.room.plan.classes))
        throw new Refused('teacher_stays');
      const { id } = identityOf(watching);
      if (id !== options.ownerId && id !== host.player.id) this.barredUntil.set(id, Infinity);
      dismiss(watching, refusal('removed_by_host'));
      return;
    }
    if (!bot && !seat) throw new Refused('player_not_found');
    this.change(host, () => {
      if (bot) seating.removeBot(bot);
      if (!seat) return;
      // The owner of a room cannot be kept out of it.
      if (seat.player.id !== options.ownerId) {
        this.barredUntil.set(seat.player.id, this.parts.clock.now() + REMOVAL_MS);
      }
      this.room.vacate(seat, refusal('removed_by_host'));
    });
  }

  private setTeam(client: Client, { team, username }: ClientMessages['team']): void {
    const { seating, plan, policy } = this.room;
    const own = seating.ofClient(client);
    if (!own) this.hostAt(client);
    policy.checkEntry?.(false);
    if (team >= (plan.teams ?? 0))
      throw new Refused('invalid_settings', {
        problem: `team: this room has ${plan.teams ?? 'no'} teams`,
      });
    const seat =
      username === undefined
        ? own
        : seating.present.find((one) => one.view().username === username);
    if (!seat) throw new Refused('player_not_found');
    if (seat !== own || policy.source === 'quick') this.hostAt(client);
    this.regroup(() => (seat.team = team));
  }

  private balance(client: Client): void {
    this.hostAt(client);
    const {
      seating: { present },
      plan: { teams },
    } = this.room;
    if (!teams) throw new Refused('invalid_settings', { problem: 'team: this room has no teams' });
    const chosen = balanceTeams(
      present.map((seat) => (seat.kind === 'bot' ? STARTING_ELO : seat.view().elo)),
      teams,
    );
    this.regroup(() => {
      for (const [index, seat] of present.entries()) seat.team = chosen[index];
    });
  }

  private hostAt(client: Client): Host {
    const host = this.room.policy.host();
    if (host?.client === client) return host;
    // Someone who only watches is told that they have no seat.
    this.room.seatOf(client);
    throw new Refused('not_host');
  }

  /** Nobody stays ready for a match other than the one that they agreed to. */
  private regroup(apply: () => unknown): void {
    this.room.rearrange(() => {
      for (const seat of this.room.seating.players) seat.ready = false;
      apply();
    });
  }

  private change(host: Host, apply: () => void): void {
    const { room } = this;
    this.regroup(apply);
    // A stand-in host's changes are not kept.
    if (host.player.id !== room.options.ownerId) return;
    room.listing.keep({ ...room.plan, bots: room.seating.bots.map(({ level }) => level) });
  }
}

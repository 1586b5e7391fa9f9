import type { Client } from '@colyseus/core';
import { refusal, Refused, type Refusal } from '#shared/protocol/errors';
import { clientMessageShapes, type ClientMessages } from '#shared/protocol/messages';
import type { Phase } from '#shared/protocol/phase';
import { checkClassRules } from '#server/people/classes/class-rules';
import type { Viewers } from '#server/people/social/viewers';
import type { MessageRouter } from '#server/platform/sockets/message-router';
import type { Clock } from '#server/platform/time/clock';
import type { RateLimiter } from '#server/platform/time/rate-limiter';
import type { InstalledGame } from '#server/records/games/catalog';
import type { GameContent } from '#server/records/games/game-content';
import type { RoomPlan } from '../registry/room-plan.ts';
import { teamSizes } from '../registry/teams.ts';
import type { LiveMatch } from './live-match.ts';
import type { RoomPolicy } from './room-policies.ts';
import type { PlayerSeat, Seating } from './seating.ts';

interface WaitingRoom {
  readonly plan: RoomPlan;
  readonly policy: RoomPolicy;
  readonly seating: Seating;
  readonly phase: Phase;
  readonly running: LiveMatch | undefined;
  seatOf(client: Client): PlayerSeat;
  rearrange(change: () => void): void;
  beginMatch(): void;
  update(): void;
  publish(): void;
}

interface Parts {
  clock: Clock;
  game: InstalledGame;
  gameContent: GameContent;
  viewers: Viewers;
}

const unfitRefusal = ({ player: { username } }: PlayerSeat): Refusal =>
  refusal('loadout_unfit', { username });

/** Whether a room's next match can start: who is ready, what they bring, and how the teams stand. */
export class Readiness {
  constructor(
    private readonly room: WaitingRoom,
    private readonly parts: Parts,
  ) {}

  serve(router: MessageRouter, limiter: RateLimiter): void {
    const { ready, rematch, loadout } = clientMessageShapes;
    router.on('ready', ready, this.setReady.bind(this), limiter);
    router.on('rematch', rematch, (client) => this.setReady(client, true), limiter);
    router.on('loadout', loadout, this.setLoadout.bind(this), limiter);
  }

  /** Where to be there is as good as pressing Ready. */
  get isAutomatic(): boolean {
    return this.room.policy.readyOnArrival && this.room.phase === 'waiting';
  }

  checkLoadout(loadout: unknown): void {
    this.parts.gameContent.check(this.parts.game, loadout, this.room.plan.settings);
  }

  /** Throws unless those who sit here can play. */
  checkLineup(): void {
    const [unfit] = this.unfitSeats();
    const reason = unfit ? unfitRefusal(unfit) : this.unevenTeams();
    if (reason) throw new Refused(reason);
  }

  /** Begins the match once all are ready, or tells them why it cannot begin. */
  startIfReady(): void {
    const { room } = this;
    const { plan, policy, phase } = room;
    const { players, count } = room.seating;
    const { minPlayers } = this.parts.game.manifest.metadata;
    // A rematch is among whoever stayed; a first match waits for a full room.
    const enough = Math.min(Math.max(minPlayers, plan.teams ?? 0), plan.maxPlayers);
    const needed = policy.seatsNeeded ?? (phase === 'finished' ? enough : plan.maxPlayers);
    if (players.length === 0 || count < needed) return;
    if (!players.every((seat) => seat.ready && seat.client)) return;
    const uneven = this.unevenTeams();
    if (uneven) {
      room.rearrange(() => {
        for (const seat of players) seat.ready = false;
      });
      for (const { client } of players) client?.send('refused', uneven);
      return;
    }
    const unfit = this.unfitSeats();
    if (unfit.length === 0) {
      room.beginMatch();
      return;
    }
    for (const seat of unfit) {
      seat.ready = false;
      seat.client?.send('refused', unfitRefusal(seat));
    }
    policy.onSetback?.();
    room.publish();
  }

  private setReady(client: Client, ready: boolean): void {
    const { room, parts } = this;
    const seat = room.seatOf(client);
    // A program that sends one where none is needed has done no wrong.
    if (room.running || this.isAutomatic) return;
    room.policy.checkEntry?.(true);
    if (ready) {
      checkClassRules(parts.viewers.of(client), parts.clock.now(), parts.game.manifest.id);
      this.checkLoadout(seat.loadout);
    }
    seat.ready = ready;
    room.update();
  }

  private setLoadout(client: Client, { loadout }: ClientMessages['loadout']): void {
    const seat = this.room.seatOf(client);
    if (this.room.running) throw new Refused('match_running');
    this.checkLoadout(loadout);
    seat.loadout = loadout;
    if (this.isAutomatic) seat.ready = true;
    this.room.update();
  }

  /** Those whose loadouts no longer hold, since the settings or the game's content have changed. */
  private unfitSeats(): PlayerSeat[] {
    const { gameContent, game } = this.parts;
    return this.room.seating.players.filter(({ loadout }) =>
      gameContent.refusalOf(game, loadout, this.room.plan.settings),
    );
  }

  private unevenTeams(): Refusal | undefined {
    const { size = 0 } = this.parts.game.manifest.metadata.teams ?? {};
    const sizes = teamSizes(this.room.seating.present, this.room.plan.teams ?? 0);
    return sizes.some((taken) => taken === 0 || taken > size)
      ? refusal('teams_uneven', { size })
      : undefined;
  }
}

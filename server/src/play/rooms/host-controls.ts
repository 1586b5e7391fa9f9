import type { Client } from '@colyseus/core';
import type { BotLevel } from '#shared/kit/bot';
import { refusal, Refused } from '#shared/protocol/errors';
import type { RoomChanges } from '#shared/protocol/rooms';
import type { ProfanityFilter } from '#server/people/profanity/profanity';
import type { InstalledGame } from '#server/records/games/catalog';
import type { Clock } from '#server/platform/time/clock';
import { fewestSeats, revisePlan, type RoomPlan } from './room-plan.ts';
import type { PlayerSeat } from './seat.ts';
import type { Table } from './table.ts';
import { REMOVAL_MS } from './timings.ts';

interface Parts {
  game: InstalledGame;
  clock: Clock;
  profanity: ProfanityFilter;
  /** Hears the plan whenever the owner has changed it. A stand-in host's changes are not kept. */
  keep(plan: RoomPlan): void;
}

/** Who the host is, and what only the host may do. */
export class HostControls {
  /** When each removed player may come back. */
  private readonly barredUntil = new Map<string, number>();

  /** @param ownerId who opened the room; null in a quick match, which has no host */
  constructor(
    private readonly table: Table,
    private readonly ownerId: string | null,
    private readonly parts: Parts,
  ) {}

  /** Whoever has been here longest; in a persistent room its owner, when present. */
  get host(): PlayerSeat | undefined {
    if (this.ownerId === null) return undefined;
    const { seating, plan } = this.table;
    return (plan.persistent ? seating.ofPlayer(this.ownerId) : undefined) ?? seating.players[0];
  }

  refuseIfRemoved(playerId: string): void {
    const until = this.barredUntil.get(playerId) ?? 0;
    if (this.parts.clock.now() < until) throw new Refused('removed_by_host');
  }

  /** Starts before the room is full. */
  start(client: Client): void {
    this.check(client);
    const min = fewestSeats(this.parts.game);
    if (this.table.seating.count < min) throw new Refused('not_enough_players', { min });
    this.table.begin();
  }

  configure(client: Client, changes: RoomChanges): void {
    const { table } = this;
    const host = this.check(client);
    const plan = revisePlan(this.parts.game, table.plan, changes, this.parts.profanity);
    if (plan.maxPlayers < table.seating.count) {
      const problem = `maxPlayers: ${table.seating.count} seats are taken`;
      throw new Refused('invalid_settings', { problem });
    }
    this.change(host, () => {
      table.plan = plan;
    });
  }

  addBot(client: Client, level: BotLevel): void {
    const host = this.check(client);
    this.table.refuseWhenFull();
    this.change(host, () => {
      this.table.seating.addBot(level);
    });
  }

  remove(client: Client, username: string): void {
    const host = this.check(client);
    const { seating } = this.table;
    const bot = seating.bots.find((seat) => seat.username === username);
    const seat = seating.players.find(
      (other) => other !== host && other.player.username === username,
    );
    if (!bot && !seat) throw new Refused('player_not_found');
    this.change(host, () => {
      if (bot) seating.removeBot(bot);
      if (!seat) return;
      // The owner of a room cannot be kept out of it.
      if (seat.player.id !== this.ownerId) {
        this.barredUntil.set(seat.player.id, this.parts.clock.now() + REMOVAL_MS);
      }
      this.table.vacate(seat, refusal('removed_by_host'));
    });
  }

  private check(client: Client): PlayerSeat {
    const seat = this.table.seatOf(client);
    if (seat !== this.host) throw new Refused('not_host');
    return seat;
  }

  /** Nobody stays ready for a match other than the one that they agreed to. */
  private change(host: PlayerSeat, apply: () => void): void {
    const { table } = this;
    table.rearrange(() => {
      for (const seat of table.seating.players) seat.ready = false;
      apply();
    });
    if (host.player.id !== this.ownerId) return;
    this.parts.keep({ ...table.plan, bots: table.seating.bots.map(({ level }) => level) });
  }
}

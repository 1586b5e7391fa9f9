import type { Client } from '@colyseus/core';
import type { BotLevel } from '#shared/kit/bot';
import type { Rebuilt } from '../journal/recovery.ts';
import type { Clock } from '#server/platform/time/clock';
import type { Entrant } from './entrant.ts';
import { BotSeat, PlayerSeat, type Seat } from './seat.ts';

/** Who sits where. A seat's index is its number in the match. */
export class Seating {
  seats: Seat[] = [];

  constructor(private readonly clock: Clock) {}

  /** The people who have not left, in the order they came. */
  get players(): PlayerSeat[] {
    return this.seats.filter((seat): seat is PlayerSeat => seat.kind === 'player' && !seat.vacated);
  }

  get bots(): BotSeat[] {
    return this.seats.filter((seat) => seat.kind === 'bot');
  }

  /** How many seats are taken. */
  get count(): number {
    return this.players.length + this.bots.length;
  }

  ofPlayer(playerId: string): PlayerSeat | undefined {
    return this.players.find((seat) => seat.player.id === playerId);
  }

  ofClient(client: Client): PlayerSeat | undefined {
    return this.seats.find(
      (seat): seat is PlayerSeat => seat.kind === 'player' && seat.client === client,
    );
  }

  addPlayer(player: Entrant): PlayerSeat {
    const seat = new PlayerSeat(player, this.clock);
    this.seats.push(seat);
    return seat;
  }

  addBot(level: BotLevel): void {
    const taken = new Set(this.bots.map(({ username }) => username));
    let number = 1;
    while (taken.has(`Bot ${number}`)) number++;
    this.seats.push(new BotSeat(level, `Bot ${number}`));
  }

  /** Seats a rebuilt match's lineup, with nobody connected. */
  restore({ opening, match }: Rebuilt): void {
    this.seats = opening.seats.map((sitter, index) => {
      if ('bot' in sitter) return new BotSeat(sitter.bot, sitter.username);
      const seat = new PlayerSeat(
        { ...sitter, loadout: match.config.loadouts?.[index] },
        this.clock,
      );
      seat.vacated = !match.isSeated(index);
      return seat;
    });
  }

  /** Only between matches, since it renumbers the seats. */
  removeBot(bot: BotSeat): void {
    this.seats = this.seats.filter((seat) => seat !== bot);
  }

  /** Closes the gaps that leavers left. Only between matches, since it renumbers the seats. */
  closeGaps(): void {
    this.seats = this.seats.filter((seat) => seat.kind === 'bot' || !seat.vacated);
  }
}

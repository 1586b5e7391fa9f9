import type { Client, Deferred } from '@colyseus/core';
import type { BotLevel } from '#shared/kit/bot';
import { MAX_SEATS } from '#shared/kit/modes';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { SeatView } from '#shared/protocol/room-state';
import type { Peer } from '#server/platform/sockets/reservations';
import { Timer, type Clock } from '#server/platform/time/clock';
import { TokenBucket } from '#server/platform/time/rate-limiter';
import type { Rebuilt } from '../journal/recovery.ts';
import type { RatedPlayer } from '../registry/rated-player.ts';
import { teamSizes } from '../registry/teams.ts';
import { BotClient } from './bot-client.ts';

export class PlayerSeat {
  readonly kind = 'player';
  client: Client | BotClient | undefined;
  ready = false;
  team: number | undefined;
  /** What the player asked to bring, as they sent it; the game's default when undefined. */
  loadout: unknown;
  /** The `seq` of the last input applied from the present connection. */
  ack = 0;
  /** The player has left, but the seat stays in its place while its match is on show. */
  vacated = false;
  /** Runs while nobody is connected, and gives the seat up when it ends. */
  readonly absence: Timer;
  readonly inputRate: TokenBucket;
  /** Lets the stock SDK back in by its reconnection token. */
  reconnection: Deferred<Client> | undefined;

  constructor(
    public player: RatedPlayer,
    clock: Clock,
  ) {
    this.loadout = player.loadout;
    this.team = player.team;
    this.absence = new Timer(clock);
    this.inputRate = new TokenBucket(clock, LIMITS.inputsPerSecond, LIMITS.inputBurst);
  }

  /** Ends the wait for whoever was connected before. */
  setClient(client: PlayerSeat['client']): void {
    if (this.client instanceof BotClient) this.client.leave();
    this.client = client;
    if (client) this.ack = 0;
    this.absence.clear();
    this.reconnection?.reject();
    this.reconnection = undefined;
  }

  view(): SeatView {
    const { username, elo, teamElo = elo, isBot } = this.player;
    const { ready, ack, client, team } = this;
    return {
      username,
      team,
      elo: team === undefined ? elo : teamElo,
      ready,
      ack,
      connected: client !== undefined,
      bot: false,
      botAccount: isBot,
    };
  }
}

class BotSeat {
  readonly kind = 'bot';
  team: number | undefined;

  /** @param username one that no person can take */
  constructor(
    readonly level: BotLevel,
    readonly username: string,
  ) {}

  view(): SeatView {
    const { username, team, level: botLevel } = this;
    return { username, team, botLevel, elo: 0, ack: 0, ready: true, connected: true, bot: true };
  }
}

export type Seat = PlayerSeat | BotSeat;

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

  /** The people who have not left, and the bots. */
  get present(): Seat[] {
    return this.seats.filter((seat) => seat.kind === 'bot' || !seat.vacated);
  }

  /** Puts whoever has no team on the smallest, or with no teams takes everyone off theirs. */
  fillTeams(teams = 0): void {
    for (const seat of this.present) {
      if (teams > 0 && seat.team !== undefined) continue;
      const sizes = teamSizes(this.present, teams);
      seat.team = teams > 0 ? sizes.indexOf(Math.min(...sizes)) : undefined;
    }
  }

  /** In a party under way: the seat that they had, or else the next. */
  rejoin(player: RatedPlayer): PlayerSeat {
    const earlier = this.seats.find(
      (seat): seat is PlayerSeat => seat.kind === 'player' && seat.player.id === player.id,
    );
    if (!earlier && this.seats.length >= MAX_SEATS) throw new Refused('room_full');
    return earlier ? Object.assign(earlier, { player, vacated: false }) : this.addPlayer(player);
  }

  ofPlayer(playerId: string): PlayerSeat | undefined {
    return this.players.find((seat) => seat.player.id === playerId);
  }

  ofClient(client: Peer): PlayerSeat | undefined {
    return this.seats.find(
      (seat): seat is PlayerSeat => seat.kind === 'player' && seat.client === client,
    );
  }

  addPlayer(player: RatedPlayer): PlayerSeat {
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
      const loadout = match.config.loadouts?.[index];
      const seat = new PlayerSeat({ ...sitter, loadout }, this.clock);
      seat.vacated = !match.isSeated(index);
      return seat;
    });
    for (const [index, seat] of this.seats.entries()) seat.team = match.config.teams?.[index];
  }

  /** Only between matches, since it renumbers the seats. */
  removeBot(bot: BotSeat): void {
    this.seats = this.seats.filter((seat) => seat !== bot);
  }

  /** Closes the gaps that leavers left. Only between matches, since it renumbers the seats. */
  closeGaps(): void {
    this.seats = this.present;
  }
}

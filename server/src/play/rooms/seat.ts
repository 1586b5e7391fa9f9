import type { Client } from '@colyseus/core';
import type { BotLevel } from '#shared/kit/bot';
import { LIMITS } from '#shared/protocol/limits';
import type { SeatView } from '#shared/protocol/room-state';
import type { Clock } from '#server/platform/time/clock';
import { Timer } from '#server/platform/time/timer';
import { TokenBucket } from '#server/platform/time/token-bucket';
import type { Entrant } from './entrant.ts';

export class PlayerSeat {
  readonly kind = 'player';
  client: Client | undefined;
  ready = false;
  /** What the player asked to bring, as they sent it; the game's default when undefined. */
  loadout: unknown;
  /** The `seq` of the last input applied from the present connection. */
  ack = 0;
  /** The player has left, but the seat stays in its place while its match is on show. */
  vacated = false;
  /** Runs while nobody is connected, and gives the seat up when it ends. */
  readonly absence: Timer;
  readonly inputRation: TokenBucket;

  constructor(
    public player: Entrant,
    clock: Clock,
  ) {
    this.loadout = player.loadout;
    this.absence = new Timer(clock);
    this.inputRation = new TokenBucket(clock, LIMITS.inputsPerSecond, LIMITS.inputBurst);
  }

  view(): SeatView {
    const { username, elo } = this.player;
    const { ready, ack, client } = this;
    return { username, elo, ready, ack, connected: client !== undefined, bot: false };
  }
}

export class BotSeat {
  readonly kind = 'bot';

  /** @param username one that no person can take */
  constructor(
    readonly level: BotLevel,
    readonly username: string,
  ) {}

  view(): SeatView {
    const { username, level: botLevel } = this;
    return { username, botLevel, elo: 0, ack: 0, ready: true, connected: true, bot: true };
  }
}

export type Seat = PlayerSeat | BotSeat;

import type { WebSocket } from 'ws';
import type { Clock } from '../time/clock.ts';

/** Counts the WebSocket messages of every socket, and times the transport's pings. */
export class Traffic {
  packetsIn = 0;
  /** Counted by whoever sends. */
  packetsOut = 0;

  constructor(
    private readonly clock: Clock,
    private readonly roundTrips: { record(ms: number): void },
  ) {}

  /** `ws` tells of no ping that it sends, hence the wrapper. */
  watch(socket: WebSocket): void {
    const ping = socket.ping.bind(socket);
    /** When the oldest unanswered ping left. */
    let pingedAt: number | undefined;

    Object.assign(socket, {
      ping: (...parameters: Parameters<WebSocket['ping']>): void => {
        pingedAt ??= this.clock.now();
        ping(...parameters);
      },
    });
    socket.on('message', this.countIn).on('pong', () => {
      if (pingedAt !== undefined) this.roundTrips.record(this.clock.now() - pingedAt);
      pingedAt = undefined;
    });
  }

  private readonly countIn = (): void => {
    this.packetsIn++;
  };
}

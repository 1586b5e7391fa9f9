import type { WebSocket } from 'ws';
import type { Clock } from '../time/clock.ts';

/** Counts the WebSocket messages of every socket, and times the transport's pings. */
export class Traffic {
  packetsIn = 0;
  packetsOut = 0;

  constructor(
    private readonly clock: Clock,
    private readonly roundTrips: { record(ms: number): void },
  ) {}

  /** `ws` tells of nothing that it sends, hence the two wrappers. */
  watch(socket: WebSocket): void {
    const send = socket.send.bind(socket);
    const ping = socket.ping.bind(socket);
    /** When the oldest unanswered ping left. */
    let pingedAt: number | undefined;

    Object.assign(socket, {
      send: (frame: Buffer, options: object, done?: (error?: Error) => void): void => {
        this.packetsOut++;
        send(frame, options, done);
      },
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

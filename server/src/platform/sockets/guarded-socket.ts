import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';
import { LIMITS } from '#shared/protocol/limits';
import type { Metrics } from '../telemetry/metrics.ts';
import { SECOND, Timer, type Clock } from '../time/clock.ts';
import { TokenBucket } from '../time/rate-limiter.ts';

/** Bytes count too: large frames are slow to decode, and fragments raise no event. */
const BYTES_PER_FRAME = 256;
const PAUSE_MS = SECOND;
/** Long enough for the anti-cheat to strike a flood of inputs three times. */
const MAX_PAUSES = 30;
const PAUSES_FORGIVEN_PER_SECOND = 0.1;
/** The socket is dropped at the heartbeat after these, which is 20 s after its last answer. */
const MAX_UNANSWERED_PINGS = 3;

/** A client's WebSocket, which can neither flood the server, crash it, nor hang on in silence. */
export class GuardedSocket extends WebSocket {
  private unansweredPings = 0;
  /** When the oldest unanswered ping left. */
  private pingedAt = 0;

  /** Past its rate of frames of any kind, the socket is not read for a second. One that keeps on is cut off. */
  guard(stream: Duplex, { clock, metrics }: { clock: Clock; metrics: Metrics }): void {
    const frames = new TokenBucket(clock, LIMITS.framesPerSecond, LIMITS.frameBurst);
    const pauses = new TokenBucket(clock, PAUSES_FORGIVEN_PER_SECOND, MAX_PAUSES);
    const pause = new Timer(clock);
    const charge = (): void => {
      if (this.isPaused || frames.take()) return;
      this.pause();
      if (pauses.take()) pause.set(PAUSE_MS, this.resume.bind(this));
      else this.terminate();
    };
    this.on('message', charge).on('ping', charge).on('pong', charge);
    stream.on('data', ({ length }: Buffer) => {
      for (let bytes = BYTES_PER_FRAME; bytes <= length; bytes += BYTES_PER_FRAME) charge();
    });
    this.on('message', () => metrics.packets.received++);
    this.on('pong', () => {
      if (this.unansweredPings > 0) metrics.roundTrip.record(clock.now() - this.pingedAt);
      this.unansweredPings = 0;
    });
    // `ws` closes the socket by itself after an error.
    this.on('error', () => undefined).once('close', pause.clear.bind(pause));
  }

  heartbeat(now: number): void {
    if (this.unansweredPings++ === 0) this.pingedAt = now;
    if (this.unansweredPings > MAX_UNANSWERED_PINGS) this.terminate();
    else this.ping();
  }

  /** Colyseus listens even to a flood and to a client that it has sent away, and throws on a garbled frame. */
  override emit(event: string | symbol, ...given: unknown[]): boolean {
    if (event !== 'message') return super.emit(event, ...given);
    if (this.isPaused || this.readyState !== WebSocket.OPEN) return false;
    try {
      return super.emit(event, ...given);
    } catch {
      return super.emit('garbled');
    }
  }
}

import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { LIMITS } from '#shared/protocol/limits';
import { SECOND, type Clock } from '../time/clock.ts';
import { Timer } from '../time/timer.ts';
import { TokenBucket } from '../time/token-bucket.ts';
import { readOneFramePerTurn } from './room-internals.ts';

/** Frames are paid for in batches, so that an ordinary one costs a subtraction. */
const BATCH = 100;
/** Bytes count too: large frames are slow to decode, and fragments raise no event. */
const BYTES_PER_FRAME = 256;
const PAUSE_MS = SECOND;
/** Long enough for the anti-cheat to strike a flood of inputs three times. */
const MAX_PAUSES = 30;
const PAUSES_FORGIVEN_PER_SECOND = 0.1;

/**
 * Holds a socket to its ration of frames of any kind. Past it the socket is not read for a second,
 * and what was already read is dropped. One that keeps on is cut off.
 */
export function gateFloods(socket: WebSocket, wire: Duplex, clock: Clock): void {
  const batches = new TokenBucket(clock, LIMITS.framesPerSecond / BATCH, LIMITS.frameBurst / BATCH);
  const pauses = new TokenBucket(clock, PAUSES_FORGIVEN_PER_SECOND, MAX_PAUSES);
  const rest = new Timer(clock);
  let credit = 0;
  let paidAt = -Infinity;

  function payForBatch(): void {
    const now = clock.now();
    readOneFramePerTurn(socket, now - paidAt < SECOND);
    paidAt = now;
    if (batches.take()) {
      credit += BATCH;
      return;
    }
    credit = 0;
    socket.pause();
    if (pauses.take()) rest.set(PAUSE_MS, socket.resume.bind(socket));
    else socket.terminate();
  }
  function charge(frames: number): void {
    if (socket.isPaused) return;
    credit -= frames;
    while (credit < 0) payForBatch();
  }
  const chargeOne = (): void => {
    charge(1);
  };

  socket.on('message', chargeOne).on('ping', chargeOne).on('pong', chargeOne);
  socket.once('close', rest.clear.bind(rest));
  wire.on('data', ({ length }: Buffer) => {
    charge(Math.floor(length / BYTES_PER_FRAME));
  });
}

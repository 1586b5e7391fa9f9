import { LIMITS } from '#shared/protocol/limits';

/** Room for the two large messages that come together: a match's content and its full state. */
const LARGE_MESSAGES = 2;

/** Judges what waits to be sent to one client. A large message raises the limit, so it always passes. */
export class Backlog {
  private largest = 0;

  overflows(waitingBytes: number, nextBytes: number): boolean {
    if (nextBytes > this.largest) this.largest = nextBytes;
    return waitingBytes > LIMITS.backlogBytes + LARGE_MESSAGES * this.largest;
  }
}

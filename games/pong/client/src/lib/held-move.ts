import type { Move } from '../../../rules/types.ts';

/** Longer than any playable round trip. */
const LOST_AFTER_MS = 1000;

/** The move that the player holds. It is sent again if it was lost, as to a broken connection. */
export class HeldMove {
  move: Move = 0;
  private unheededMs = 0;

  constructor(private readonly deliver: (input: { move: Move }) => void) {}

  send({ move }: { move: Move }): void {
    this.move = move;
    this.unheededMs = 0;
    this.deliver({ move });
  }

  /** Call instead of `check` while play stands still. A rebuilt match may hold a move from before. */
  rest(): void {
    this.unheededMs = LOST_AFTER_MS;
  }

  /** Call once a frame, with the move that the match has for the player's paddle. */
  check(heeded: number, deltaMs: number): void {
    this.unheededMs = heeded === this.move ? 0 : this.unheededMs + deltaMs;
    if (this.unheededMs >= LOST_AFTER_MS) this.send({ move: this.move });
  }
}

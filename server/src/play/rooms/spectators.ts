import type { Client } from '@colyseus/core';
import { refusal, Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { dismiss } from '#server/platform/sockets/guarded-client';
import { RESERVATION_MS } from '#server/platform/sockets/reservations';
import { Timer, type Clock } from '#server/platform/time/clock';

/** A room's spectators, one place for each player. */
export class Spectators {
  private readonly places = new Map<string, { client?: Client; arrival: Timer }>();
  /** How many are connected. */
  count = 0;

  /** @param onLapse called when someone who was admitted never came */
  constructor(
    private readonly clock: Clock,
    private readonly onLapse: () => void,
  ) {}

  /** Whether nobody is watching or on their way. */
  get isEmpty(): boolean {
    return this.places.size === 0;
  }

  get clients(): Client[] {
    return [...this.places.values()].flatMap(({ client }) => client ?? []);
  }

  clientOf(playerId = ''): Client | undefined {
    return this.places.get(playerId)?.client;
  }

  awaits(playerId = ''): boolean {
    return this.places.has(playerId) && !this.clientOf(playerId);
  }

  /** Keeps a place until the player's socket comes. */
  admit(playerId: string): void {
    const held = this.places.get(playerId);
    if (held?.client) return;
    if (!held && this.places.size >= LIMITS.spectators) {
      throw new Refused('too_many_spectators', { limit: LIMITS.spectators });
    }
    const place = held ?? { arrival: new Timer(this.clock) };
    place.arrival.set(RESERVATION_MS, () => {
      this.places.delete(playerId);
      this.onLapse();
    });
    this.places.set(playerId, place);
  }

  connect(client: Client, playerId: string): void {
    // The place is gone when an older tab closed after this one was admitted.
    this.admit(playerId);
    const place = this.places.get(playerId);
    if (!place) return;
    if (place.client) dismiss(place.client, refusal('seat_moved'));
    else this.count++;
    place.client = client;
    place.arrival.clear();
  }

  disconnect(client: Client, playerId: string): void {
    if (this.places.get(playerId)?.client !== client) return;
    this.places.delete(playerId);
    this.count--;
  }

  close(): void {
    for (const { arrival } of this.places.values()) arrival.clear();
  }
}

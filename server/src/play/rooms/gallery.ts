import type { Client } from '@colyseus/core';
import { refusal, Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { dismiss } from '#server/platform/sockets/dismiss';
import type { Clock } from '#server/platform/time/clock';
import { Timer } from '#server/platform/time/timer';
import { ARRIVAL_MS } from './timings.ts';

/** A room's spectators, one place for each player. */
export class Gallery {
  private readonly places = new Map<string, { client?: Client; arrival: Timer }>();
  /** How many are connected. */
  watching = 0;

  constructor(private readonly clock: Clock) {}

  /** Whether nobody is watching or on their way. */
  get empty(): boolean {
    return this.places.size === 0;
  }

  /** Keeps a place until the player's socket comes. */
  admit(playerId: string): void {
    const held = this.places.get(playerId);
    if (held?.client) return;
    if (!held && this.places.size >= LIMITS.spectators) {
      throw new Refused('too_many_spectators', { limit: LIMITS.spectators });
    }
    const place = held ?? { arrival: new Timer(this.clock) };
    place.arrival.set(ARRIVAL_MS, () => this.places.delete(playerId));
    this.places.set(playerId, place);
  }

  connect(client: Client, playerId: string): void {
    // The place is gone when an older tab closed after this one was admitted.
    this.admit(playerId);
    const place = this.places.get(playerId);
    if (!place) return;
    if (place.client) dismiss(place.client, refusal('seat_moved'));
    else this.watching++;
    place.client = client;
    place.arrival.clear();
  }

  disconnect(client: Client, playerId: string): void {
    if (this.places.get(playerId)?.client !== client) return;
    this.places.delete(playerId);
    this.watching--;
  }

  close(): void {
    for (const { arrival } of this.places.values()) arrival.clear();
  }
}

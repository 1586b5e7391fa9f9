import type { Client } from '@colyseus/core';
import { StateView, type MapSchema, type Schema } from '@colyseus/schema';
import { viewCopier } from '#shared/kit/copy-view';
import type { Secrets } from '#shared/kit/rules';
import type { LiveMatch } from './live-match.ts';

/**
 * Each seat's private view, shown to that seat's socket alone through a `StateView`. A changed view
 * is replaced whole: they are small, and `StateView` mishandles arrays that shift.
 */
export class SecretSync {
  private readonly copy: (target: Schema, view: object) => void;
  private readonly shown = new Map<number, string>();

  constructor(
    private readonly views: MapSchema<Schema>,
    private readonly secrets: Secrets,
  ) {
    this.copy = viewCopier(secrets.schema);
  }

  /** For a new match, in which the seats may be other people's. */
  clear(): void {
    this.shown.clear();
    for (const key of [...this.views.keys()]) this.views.delete(key);
  }

  update({ match, terms }: LiveMatch): void {
    for (const [number, seat] of terms.seats.entries()) {
      if (seat.kind === 'bot') continue;
      const view = this.secrets.view(match.state, number);
      const text = JSON.stringify(view);
      if (this.shown.get(number) === text) continue;
      this.shown.set(number, text);
      const instance = new this.secrets.schema();
      this.copy(instance, view);
      this.views.set(String(number), instance);
      if (seat.client) this.reveal(seat.client, number);
    }
  }

  reveal(client: Client, seat: number): void {
    const instance = this.views.get(String(seat));
    if (instance) (client.view ??= new StateView()).add(instance);
  }
}

import type { AuthContext, Client } from '@colyseus/core';
import pLimit, { type LimitFunction } from 'p-limit';
import { isRecord } from '#shared/kit/is-record';
import { Refused } from '#shared/protocol/errors';
import type { Platform } from '#server/platform/platform';
import type { Topic } from '#server/platform/sockets/topic';
import type { Cancel } from '#server/platform/time/clock';
import { readViewer, type Viewer } from './reach.ts';

/** One player's sockets share this. Its reads take turns, so the latest wins. */
interface Shared {
  viewer?: Viewer;
  reads: LimitFunction;
}

interface Parts extends Pick<Platform, 'clock' | 'database' | 'reservations'> {
  changes: Topic<string[]>;
}

/** Keeps a current `Viewer` for each socket, so that no message waits for the database. */
export class Viewers {
  /** By a client's `auth`, which Colyseus carries over a reconnection. */
  private readonly byAuth = new WeakMap<object, Shared>();
  private readonly byPlayer = new Map<string, WeakRef<Shared>>();
  private readonly cleanup = new FinalizationRegistry((id: string) => {
    if (!this.byPlayer.get(id)?.deref()) this.byPlayer.delete(id);
  });
  private readonly listeners = new Set<(viewer: Viewer, before: Viewer) => void>();

  constructor(private readonly parts: Parts) {
    parts.changes.listen((ids) => void this.reload(ids));
  }

  read(playerId: string): Promise<Viewer> {
    const { database, clock } = this.parts;
    return database.read((queries) => readViewer(queries, playerId, clock.now()));
  }

  /** Every room's `onAuth`. */
  async admit(client: Client, context: AuthContext): Promise<object> {
    const auth = this.parts.reservations.admit(client, context);
    const shared = this.byPlayer.get(auth.id)?.deref() ?? { reads: pLimit(1) };
    this.byPlayer.set(auth.id, new WeakRef(shared));
    this.cleanup.register(shared, auth.id);
    this.byAuth.set(auth, shared);
    shared.viewer = await shared.reads(() => this.read(auth.id));
    // They may have been banned during the read.
    this.parts.reservations.refuseIfRevoked(auth);
    return auth;
  }

  of(client: Client): Viewer {
    const auth: unknown = client.auth;
    const viewer = isRecord(auth) ? this.byAuth.get(auth)?.viewer : undefined;
    if (!viewer) throw new Refused('unauthorized');
    return viewer;
  }

  /** Call once a change is stored. It holds in this process when this resolves, and in others soon. */
  async changed(...playerIds: string[]): Promise<void> {
    await this.reload(playerIds);
    this.parts.changes.publish(playerIds);
  }

  listen(listener: (viewer: Viewer, before: Viewer) => void): Cancel {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  private async reload(playerIds: string[]): Promise<void> {
    for (const id of playerIds) {
      const shared = this.byPlayer.get(id)?.deref();
      // A deleted player's sockets are being closed.
      const viewer = await shared?.reads(() => this.read(id)).catch(() => undefined);
      if (!shared || !viewer) continue;
      const before = shared.viewer ?? viewer;
      shared.viewer = viewer;
      for (const listener of this.listeners) listener(viewer, before);
    }
  }
}

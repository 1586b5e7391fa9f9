import { isRecord } from '#shared/kit/is-record';
import type { Cancel } from '../time/clock.ts';

interface Counted {
  room: { readonly clients: Iterable<{ auth?: unknown }> };
  /** The people seated in the room's match, or undefined when none is under way. */
  playing?: () => number | undefined;
}

/** Counts this process's people and matches when asked, so that no join or leave has to. */
export class Census {
  private readonly rooms = new Set<Counted>();

  /** @returns a function for when the room closes */
  enrol(counted: Counted): Cancel {
    this.rooms.add(counted);
    return () => void this.rooms.delete(counted);
  }

  /** Someone with several sockets counts once. */
  online(): number {
    const people = new Set<unknown>();
    for (const { room } of this.rooms) {
      // A socket in the middle of reconnecting has no identity yet.
      for (const { auth } of room.clients) if (isRecord(auth)) people.add(auth.id);
    }
    return people.size;
  }

  /** For each match under way, how many people are seated in it. */
  matches(): number[] {
    return [...this.rooms].flatMap(({ playing }) => playing?.() ?? []);
  }
}

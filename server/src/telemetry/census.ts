import * as z from 'zod';
import type { Cancel } from '../time/clock.ts';

/** A socket in the middle of reconnecting has no identity yet. */
const personShape = z.object({ id: z.string() });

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
    const clients = [...this.rooms].flatMap(({ room }) => [...room.clients]);
    return new Set(clients.flatMap(({ auth }) => personShape.safeParse(auth).data?.id ?? [])).size;
  }

  /** For each match under way, how many people are seated in it. */
  matches(): number[] {
    return [...this.rooms].flatMap(({ playing }) => playing?.() ?? []);
  }
}

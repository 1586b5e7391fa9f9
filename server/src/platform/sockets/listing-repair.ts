import { matchMaker, type IRoomCache } from '@colyseus/core';
import type { Membership } from '../cluster/membership.ts';
import { localRoom } from './call-room.ts';

/** Keeps Redis's list of rooms true, after a process or Redis itself has died or stood still. */
export class ListingRepair {
  private doubted = new Set<string>();

  constructor(private readonly membership: Membership) {}

  /** @returns every room that is running, in any process */
  async run(): Promise<IRoomCache[]> {
    await matchMaker.restoreMissingRoomCaches();
    const listings = await matchMaker.query({});
    const earlier = this.doubted;
    const stale = listings.filter((listing) => this.isStale(listing));
    this.doubted = new Set(stale.map(({ roomId }) => roomId));
    // Mostly at the second sight, since a room or a process may be too new to be known here.
    const gone = new Set(
      stale.filter(
        ({ roomId, processId }) => earlier.has(roomId) || this.membership.hasLapsed(processId),
      ),
    );
    for (const { roomId } of gone) await matchMaker.driver.remove(roomId);
    return listings.filter((listing) => !gone.has(listing));
  }

  private isStale({ processId, roomId }: IRoomCache): boolean {
    if (processId === this.membership.id) return localRoom(roomId) === undefined;
    return !this.membership.holdsLease(processId);
  }
}

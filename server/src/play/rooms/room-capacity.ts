import { Refused } from '#shared/protocol/errors';
import type { Ticker } from '#server/platform/time/ticker';

/** Keeps a process to the rooms that it can run well, and one address to its share of them. */
export class RoomCapacity {
  /** The network that each running room was opened from. */
  private readonly networks = new Map<string, string | undefined>();

  constructor(
    private readonly maxRooms: number,
    private readonly ticker: Pick<Ticker, 'isOverloaded'>,
  ) {}

  /** A network may hold fewer rooms than stay free: half of them at most, and less as others come. */
  check(network: string | undefined): void {
    let held = 0;
    for (const other of this.networks.values()) if (other === network) held++;
    if (held >= this.maxRooms - this.networks.size || this.ticker.isOverloaded) {
      throw new Refused('server_full');
    }
  }

  /** Counts a room from before it opens, unless it fails to. A rebuilt match is never refused. */
  async take(
    roomId: string,
    network: string | undefined,
    isRebuilt: boolean,
    open: () => Promise<void>,
  ): Promise<void> {
    if (!isRebuilt) this.check(network);
    this.networks.set(roomId, network);
    await open().catch((error: unknown) => {
      this.remove(roomId);
      throw error;
    });
  }

  remove(roomId: string): void {
    this.networks.delete(roomId);
  }
}

import { randomUUID } from 'node:crypto';
import { refusal, Refused } from '#shared/protocol/errors';
import type { Backplane } from '#server/platform/cluster/backplane';
import type { Database } from '#server/platform/database/database';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import { callRoom } from '#server/platform/sockets/call-room';
import { isDue } from './due-games.ts';
import { roomCodesOf } from './game-traces.ts';
import { confirm, type Mandate } from './ownership.ts';
import type { Stagings } from './stagings.ts';
import type { Tournament } from './tournament.ts';

export interface RunningOrderParts {
  backplane: Pick<Backplane, 'status'>;
  database: Database;
}

/** Which of a tournament's games begin next, and the rooms that open and close for them. */
export class RunningOrder {
  constructor(
    private readonly mandate: Mandate,
    private readonly stagings: Stagings,
    private readonly parts: RunningOrderParts,
  ) {}

  /** Gives each series that is ready a game. Its id is stored before its room opens. */
  draw({ contest, facts }: Tournament): string[] {
    if (!contest || facts.status !== 'running' || this.isCutOff) return [];
    return contest.open
      .filter(({ playing }) => playing === undefined)
      .map((series) => {
        const matchId = randomUUID();
        contest.begin(series, matchId);
        return matchId;
      });
  }

  /** Not waited for: a room that does not answer has lost its code and its journal already. */
  callOff(roomIds: readonly string[]): void {
    const reason = refusal('fixture_called_off');
    for (const roomId of roomIds)
      callRoom<GameRoomCalls>(roomId, 'close', [reason]).catch(() => undefined);
  }

  async open(tournament: Tournament, matchIds: readonly string[]): Promise<void> {
    for (const matchId of matchIds) {
      const pair = tournament.pairPlaying(matchId);
      const room = await this.stagings.open(matchId, pair);
      if (!room) continue;
      await this.parts.database.read(async (queries) => {
        // This process may have stood still since it saved. A game that is still due has been adopted.
        if (!(await isDue(queries, this.mandate.id, matchId))) this.callOff([room.roomId]);
        await confirm(queries, this.mandate);
      });
      this.stagings.summon(matchId, pair, room.code);
    }
  }

  /** Takes up the wait at rooms that were adopted, or out of reach, or held by a pause. */
  async resumeWaits(tournament: Tournament, waiting: readonly string[]): Promise<void> {
    if (this.isCutOff) throw new Refused('redis_unavailable');
    if (tournament.facts.status !== 'running') return;
    const ids = waiting.filter((id) => tournament.playing.includes(id));
    const unawaited = ids.filter((id) => !this.stagings.isAwaited(id));
    const codes = await this.parts.database.read((queries) => roomCodesOf(queries, unawaited));
    for (const [matchId, code] of codes)
      this.stagings.summon(matchId, tournament.pairPlaying(matchId), code);
  }

  /** Without Redis no room can be opened or joined. */
  private get isCutOff(): boolean {
    return this.parts.backplane.status() === 'down';
  }
}

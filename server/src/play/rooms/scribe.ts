import type { JournalPage } from '../journal/journal-page.ts';
import type { Claim } from '../journal/journal-store.ts';
import type { Journal } from '../journal/journal.ts';
import type { MatchOpening } from '../journal/match-opening.ts';
import type { LiveMatch } from './live-match.ts';

/** Enters one room's matches in the journal. */
export class Scribe {
  constructor(
    private readonly journal: Journal,
    private readonly room: MatchOpening['room'],
    private readonly onMoved: () => void,
  ) {}

  /** @param takenOver for a match that is in the journal already */
  open(live: LiveMatch, takenOver: Claim | undefined): JournalPage {
    const page = takenOver
      ? this.journal.open(takenOver, live.match)
      : this.journal.open({ id: live.id, epoch: 1 }, live.match, this.openingOf(live));
    page.onMoved = this.onMoved;
    return page;
  }

  private openingOf({ terms, match }: LiveMatch): MatchOpening {
    const { code, lobbyId, ownerId, fixture } = this.room;
    const { plan, source, unratedReason, startedAt } = terms;
    const { game, version, config, seed } = match.record();
    return {
      room: { code, lobbyId, ownerId, fixture },
      plan,
      source,
      unratedReason,
      startedAt,
      seats: terms.seats.map((seat) =>
        seat.kind === 'bot'
          ? { bot: seat.level, username: seat.username }
          : { ...seat.player, loadout: undefined },
      ),
      record: { game, version, config, seed },
    };
  }
}

import { at } from '#shared/kit/at';
import type { BotLevel } from '#shared/kit/bot';
import { endingOf } from '#shared/kit/ending';
import type { Game } from '#shared/kit/game';
import { HostedMatch } from '#shared/kit/hosted-match';
import type { Match } from '#shared/kit/match';
import { playRecord } from '#shared/kit/playback';
import type { MatchRecord } from '#shared/kit/record';
import type { Outcome, Refusal } from '#shared/kit/rules';
import type { Replay } from '#shared/protocol/matches';
import type { RoomView } from '#shared/protocol/room-state';
import { replayChecksum } from '#shared/replay/replay-checksum';
import type { Action, MatchContent } from '../play/match-feed.ts';
import { NO_ROOM } from '../play/no-room.ts';

export interface PracticeSetup {
  level: BotLevel;
  bots: number;
  settings: Record<string, unknown>;
  loadout?: unknown;
  /** The hash of an added game's version. */
  package?: string;
}

/** A practice match as it stands, from which it can go on. */
export interface SavedPractice {
  id: string;
  setup: PracticeSetup;
  record: MatchRecord;
  startedAt: string;
  endedAt?: string;
}

export const OWN_SEAT = 0;

/** A version 4 UUID. Over plain HTTP there is no `crypto.randomUUID`. */
function randomId(): string {
  const pick = (digits: string): string => {
    const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
    return digits.charAt(byte % digits.length);
  };
  return 'xxxxxxxx-xxxx-4xxx-vxxx-xxxxxxxxxxxx'.replace(/[xv]/g, (place) =>
    pick(place === 'v' ? '89ab' : '0123456789abcdef'),
  );
}

/** Nobody is kept waiting in practice, so no turn timer runs out. */
function withoutTurnTimers(game: Game): Game {
  const { rules } = game;
  const waitingOn: Game['rules']['waitingOn'] = (state) =>
    (rules.waitingOn?.(state) ?? []).map((wait) => ({ ...wait, seconds: Infinity }));
  return rules.waitingOn ? { ...game, rules: { ...rules, waitingOn } } : game;
}

/** One person and some bots in a `Match`, with no timers: what a room does on the server. */
export class OfflineMatch {
  readonly match: Match;
  private readonly id: string;
  private readonly startedAt: string;
  private endedAt: string | undefined;
  private readonly seedHash: string;
  private readonly seats: { username: string; bot: BotLevel | undefined; loadout?: unknown }[];
  private readonly hosted: HostedMatch<Action & { seat: number }>;
  private ack = 0;

  constructor(
    game: Game,
    private readonly setup: PracticeSetup,
    username: string,
    saved?: SavedPractice,
  ) {
    this.id = saved?.id ?? randomId();
    this.startedAt = saved?.startedAt ?? new Date().toISOString();
    this.endedAt = saved?.endedAt;
    const { level, bots, settings, loadout } = setup;
    this.seats = [
      { username, bot: undefined, loadout },
      ...Array.from({ length: bots }, (_, n) => ({ username: `Bot ${String(n + 1)}`, bot: level })),
    ];
    const untimed = withoutTurnTimers(game);
    const begun = saved && playRecord(untimed.rules, saved.record);
    begun?.takeEvents();
    this.hosted = new HostedMatch(untimed, { seats: this.seats, settings }, begun);
    this.match = this.hosted.match;
    this.seedHash = this.match.seedHash;
  }

  get content(): MatchContent {
    return { matchId: this.id, content: this.match.config.content };
  }

  queue(action: Action): void {
    this.hosted.queue({ ...action, seat: OWN_SEAT });
  }

  save(): SavedPractice {
    const { id, setup, startedAt, endedAt } = this;
    return { id, setup, startedAt, endedAt, record: this.match.record() };
  }

  /** Bots that are left stand as they do now. */
  resign(): void {
    this.hosted.forfeit(OWN_SEAT);
    this.match.callTime();
  }

  /** @returns whether there is anything new to show */
  step(refuse: (refusal: Refusal) => void): boolean {
    return this.hosted.step(({ seq }, refusal) => {
      this.ack = seq ?? this.ack;
      if (refusal) refuse(refusal);
    });
  }

  room(stage: Pick<RoomView, 'phase' | 'countdown'>): RoomView {
    const { config, tick, rules, state } = this.match;
    return {
      ...stage,
      ...NO_ROOM,
      maxPlayers: config.seats,
      package: this.setup.package,
      timeLimit: config.timeLimit,
      settings: JSON.stringify(config.settings),
      rated: false,
      matchId: this.id,
      tick,
      seedHash: this.seedHash,
      seats: this.seats.map(({ username, bot }) => ({
        username,
        ready: true,
        connected: true,
        bot: bot !== undefined,
        botLevel: bot,
        elo: 0,
        ack: bot ? 0 : this.ack,
      })),
      game: this.match.view(),
      secrets: rules.secrets && { [OWN_SEAT]: rules.secrets.view(state, OWN_SEAT) },
    };
  }

  replay(outcome: Outcome): Replay {
    const { id, match, seedHash, startedAt } = this;
    const players = this.seats.map(({ username, bot }, seat) => ({
      username,
      deleted: false,
      bot: bot ?? null,
      ...at(outcome, seat),
      eloBefore: null,
      eloAfter: null,
      achievements: [],
    }));
    const result = {
      id,
      game: match.rules.id,
      rated: false,
      ...(this.setup.package && { package: this.setup.package }),
      startedAt,
      endedAt: (this.endedAt ??= new Date().toISOString()),
      ending: endingOf(match),
      players,
    };
    const replay = { ...match.record(), id, seedHash, result };
    return { ...replay, checksum: replayChecksum(replay) };
  }
}

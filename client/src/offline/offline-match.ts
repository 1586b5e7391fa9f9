import { at } from '#shared/kit/at';
import type { BotLevel } from '#shared/kit/bot';
import { BotSeats } from '#shared/kit/bot-seats';
import type { Game } from '#shared/kit/game';
import { InputQueue } from '#shared/kit/input-queue';
import { configFor, Match } from '#shared/kit/match';
import { SecureRandom } from '#shared/kit/random';
import type { Outcome } from '#shared/kit/rules';
import type { Replay } from '#shared/protocol/matches';
import type { RoomView } from '#shared/protocol/room-state';
import { replayChecksum } from '#shared/replay/replay-checksum';
import type { Action } from '../play/match-feed.ts';
import { randomId } from './random-id.ts';

export interface PracticeSetup {
  level: BotLevel;
  bots: number;
  settings: Record<string, unknown>;
}

const OWN_SEAT = 0;

/** One person and some bots in a `Match`, with no timers: what a room does on the server. */
export class OfflineMatch {
  readonly match: Match;
  private readonly id = randomId();
  private readonly seedHash: string;
  private readonly seats: { username: string; bot: BotLevel | undefined }[];
  private readonly bots: BotSeats;
  private readonly inputs: InputQueue<Action & { seat: number }>;
  private ack = 0;

  constructor(game: Game, { level, bots, settings }: PracticeSetup, username: string) {
    const { rules } = game;
    this.seats = [
      { username, bot: undefined },
      ...Array.from({ length: bots }, (_, n) => ({ username: `Bot ${String(n + 1)}`, bot: level })),
    ];
    const config = configFor(rules, this.seats.length, { settings });
    this.match = new Match(rules, config, new SecureRandom());
    this.seedHash = this.match.seedHash;
    const levels = this.seats.map(({ bot }) => bot);
    this.bots = new BotSeats(game, this.match, levels, () => new SecureRandom());
    this.inputs = new InputQueue(rules.ticksPerSecond);
  }

  queue(action: Action): void {
    this.inputs.add({ ...action, seat: OWN_SEAT }, this.match.tick + 1);
  }

  resign(): void {
    this.match.forfeit(OWN_SEAT);
  }

  /** Plays one tick. Bots go first, so that they never see an input before a person could. */
  step(): void {
    const { match } = this;
    this.bots.act();
    for (const { seat, input, seq } of this.inputs.takeDue(match.tick + 1)) {
      match.submit(seat, input);
      this.ack = seq ?? this.ack;
    }
    match.step();
  }

  room(stage: Pick<RoomView, 'phase' | 'countdown'>): RoomView {
    const { config, tick } = this.match;
    return {
      ...stage,
      code: '',
      name: '',
      host: '',
      private: true,
      persistent: false,
      spectators: 0,
      maxPlayers: config.seats,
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
    };
  }

  replay(outcome: Outcome, times: { startedAt: string; endedAt: string }): Replay {
    const { id, match, seedHash } = this;
    const players = this.seats.map(({ username, bot }, seat) => ({
      username,
      deleted: false,
      bot: bot ?? null,
      ...at(outcome, seat),
      eloBefore: null,
      eloAfter: null,
      achievements: [],
    }));
    const result = { id, game: match.rules.id, rated: false, ...times, players };
    const replay = { ...match.record(), id, seedHash, result };
    return { ...replay, checksum: replayChecksum(replay) };
  }
}

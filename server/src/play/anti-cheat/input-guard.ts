import type { ZodType } from 'zod';
import type { Match } from '#shared/kit/match';
import type { Violation } from '#shared/protocol/cheats';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { clientMessageShapes, type ClientMessages } from '#shared/protocol/messages';
import type { Phase } from '#shared/protocol/phase';
import { describeProblem } from '#server/platform/http/describe-problem';
import type { Platform } from '#server/platform/platform';
import { identityOf, type Peer } from '#server/platform/sockets/reservations';
import { SECOND, type Clock } from '#server/platform/time/clock';
import type { InstalledGame } from '#server/records/games/catalog';
import { DRIFT_SECONDS, DriftMeter, FLOOD, FloodMeter, UsedNumbers } from './meters.ts';
import type { Strikes } from './strikes.ts';

type Action = ClientMessages['action'];

/** What is known of one connection, from its first input on. */
interface Watch {
  /** By its reservation: a player who has lost their seat is not one. */
  spectator: boolean;
  numbers: UsedNumbers;
  flood: FloodMeter;
  drift: DriftMeter;
}

export interface GuardParts extends Pick<Platform, 'clock' | 'logger'> {
  game: InstalledGame;
  strikes: Strikes;
}

function msAt({ pace }: Match, tick: number): number {
  return (tick * SECOND) / pace.ticksPerSecond;
}

/** Looks at each `action` of one room, in every phase, before the match does. */
export class InputGuard {
  private watches = new WeakMap<Peer, Watch>();
  /** Kept at hand, since each room's `parts` is an object of its own shape and slow to read. */
  private readonly clock: Clock;
  private readonly inputShape: ZodType;

  constructor(
    private readonly room: {
      readonly live: { id: string; phase: Phase; match: Match } | undefined;
    },
    private readonly parts: GuardParts,
  ) {
    this.clock = parts.clock;
    this.inputShape = parts.game.handler.rules.input;
  }

  /** Gives back an honest action. Any other is reported, and refused by throwing. */
  check(client: Peer, sent: unknown): Action {
    const now = this.clock.now();
    const watch = this.watches.get(client) ?? this.watch(client, now);
    if (watch.flood.overflows(now)) {
      this.report(client, sent, 'flood', `over ${FLOOD.inputs} inputs in ${FLOOD.seconds} s`);
      throw new Refused('too_fast', { limit: LIMITS.inputsPerSecond });
    }
    if (watch.spectator) {
      this.report(client, sent, 'impossible_move', "a spectator's input");
      throw new Refused('not_seated');
    }
    const action = this.parse(client, sent);
    if (action.seq !== undefined && !watch.numbers.claim(action.seq)) {
      const problem = `seq ${action.seq} was used before`;
      this.report(client, sent, 'conflicting_input', problem);
      throw new Refused('invalid_message', { problem: `action: ${problem}` });
    }
    this.checkStamp(client, action, watch.drift, now);
    return action;
  }

  /** After a pause, what was measured before it says nothing. */
  reset(): void {
    this.watches = new WeakMap();
  }

  private parse(client: Peer, sent: unknown): Action {
    const envelope = clientMessageShapes.action.safeParse(sent);
    if (!envelope.success) {
      const problem = `action: ${describeProblem(envelope.error)}`;
      this.report(client, sent, 'impossible_move', problem);
      throw new Refused('invalid_message', { problem });
    }
    const input = this.inputShape.safeParse(envelope.data.input);
    if (!input.success) {
      this.report(client, sent, 'impossible_move', `input: ${describeProblem(input.error)}`);
      throw new Refused('invalid_input');
    }
    return envelope.data;
  }

  private checkStamp(client: Peer, action: Action, drift: DriftMeter, now: number): void {
    const { live } = this.room;
    if (live?.phase !== 'playing') return;
    const { match } = live;
    const playedMs = msAt(match, match.tick);
    const leadMs = msAt(match, action.tick ?? 0) - playedMs - match.pace.stepMs;
    if (!drift.drifts(leadMs, playedMs, now)) return;
    const problem = `stamped ${Math.round(leadMs)} ms ahead at tick ${match.tick}, after ${DRIFT_SECONDS} s of early stamps`;
    this.report(client, action, 'tick_drift', problem);
    throw new Refused('invalid_message', { problem: `action: ${problem}` });
  }

  private watch(client: Peer, now: number): Watch {
    const match = this.room.live?.match;
    const watch = {
      spectator: identityOf(client).as === 'spectator',
      numbers: new UsedNumbers(),
      flood: new FloodMeter(now - (match ? msAt(match, match.tick) : 0)),
      drift: new DriftMeter(),
    };
    this.watches.set(client, watch);
    return watch;
  }

  private report(client: Peer, sent: unknown, violation: Violation, problem: string): void {
    const { strikes, game, logger } = this.parts;
    const { live } = this.room;
    strikes.report({
      playerId: identityOf(client).id,
      violation,
      game: game.manifest.id,
      matchId: live && live.phase !== 'finished' ? live.id : null,
      problem,
      sent,
      logger,
      warn: (warning) => {
        client.send('warning', warning);
      },
    });
  }
}

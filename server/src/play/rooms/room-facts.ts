import { isParty } from '#shared/kit/modes';
import type { Phase } from '#shared/protocol/phase';
import type { RoomFacts, UnratedReason } from '#shared/protocol/room-state';
import type { InstalledGame } from '#server/records/games/catalog';
import { unratedReason, type RoomPlan } from '../registry/room-plan.ts';
import { teamSizes } from '../registry/teams.ts';
import type { LiveMatch } from './live-match.ts';
import type { RoomOptions } from './room-options.ts';
import type { RoomPolicy } from './room-policies.ts';
import type { Seating } from './seating.ts';

interface ShownRoom {
  readonly options: RoomOptions;
  readonly plan: RoomPlan;
  readonly policy: RoomPolicy;
  readonly seating: Seating;
  readonly spectators: { count: number };
  readonly phase: Phase;
  readonly live: LiveMatch | undefined;
  readonly running: LiveMatch | undefined;
  readonly restartWait: { adjourned: boolean } | undefined;
  readonly isFrozen: boolean;
  readonly waitSeconds: number | undefined;
}

/** Why the running match, or else the next one, moves no rating. */
export function unratedReasonOf(
  { running, seating, plan, policy }: ShownRoom,
  game: InstalledGame,
  isStarting = false,
): UnratedReason | undefined {
  if (running) return running.terms.unratedReason;
  const { bots, players } = seating;
  const seated = { ...plan, bots: bots.map(({ level }) => level) };
  const entrants = players.map(({ player }) => player);
  // While a room waits, the seats that are still free may even the teams out.
  const isFinal = isStarting || seating.count === plan.maxPlayers;
  const isUneven = isFinal && new Set(teamSizes(seating.present, plan.teams ?? 0)).size > 1;
  const isForced = isStarting && players.some((seat) => !seat.ready && seat !== policy.host());
  return (
    unratedReason(game, seated, entrants, policy.source) ??
    (isUneven ? 'uneven' : undefined) ??
    (isForced ? 'notReady' : undefined)
  );
}

/**
 * What everyone in a room sees of it.
 *
 * @param before what they saw last: the cause of a pause is shown until its countdown is over
 */
export function factsOf(room: ShownRoom, game: InstalledGame, before?: RoomFacts): RoomFacts {
  const { plan, phase, live, options } = room;
  const lasting = phase === 'countdown' ? before : undefined;
  const reason = unratedReasonOf(room, game);
  return {
    phase,
    dropped: (phase === 'paused' && live?.drops.isPausing) || lasting?.dropped,
    frozen: room.isFrozen || lasting?.frozen,
    countdown: live?.countdown ?? 0,
    waitSeconds: phase === 'waiting' && !room.isFrozen ? room.waitSeconds : undefined,
    adjourned: room.restartWait?.adjourned ? true : undefined,
    code: options.code,
    name: plan.name,
    host: room.policy.host()?.player.username ?? '',
    private: plan.private,
    persistent: plan.persistent,
    tournament: options.scheduled?.tournament,
    spectators: room.spectators.count,
    maxPlayers: plan.maxPlayers,
    timeLimit: plan.timeLimit,
    teams: plan.teams,
    package: game.packed?.hash,
    party: isParty(game.manifest.metadata, plan.settings) || undefined,
    settings: JSON.stringify(plan.settings),
    rated: reason === undefined,
    unratedReason: reason,
    matchId: live?.id ?? '',
    tick: live?.match.tick ?? 0,
    seedHash: live?.seedHash ?? '',
    seats: room.seating.seats.map((seat) => {
      const forfeited = phase !== 'waiting' && live?.isPlaying(seat) === false;
      return { ...seat.view(), ...(forfeited && { forfeited }) };
    }),
  };
}

import { isRecord } from './is-record.ts';
import type { Rules } from './rules.ts';

/** In one match at a time. */
export const MAX_PLAYERS = 40;
/** In one party, with those who have left. */
export const MAX_SEATS = 2 * MAX_PLAYERS;

/** What a manifest's metadata says of who may play. */
export interface Modes {
  minPlayers: number;
  maxPlayers: number;
  solo?: boolean;
  coop?: boolean;
  teams?: { count: number; size: number };
  party?: { settings: Record<string, unknown>; maxPlayers: number };
}

export function isParty({ party }: Pick<Modes, 'party'>, settings: unknown): boolean {
  if (!party) return false;
  return Object.entries(party.settings).every(
    ([name, value]) => isRecord(settings) && settings[name] === value,
  );
}

/** @param teams how many there are; none when 0 */
export function seatRange(
  modes: Modes,
  { teams = 0, settings }: { teams?: number; settings?: unknown } = {},
): { min: number; max: number } {
  if (modes.party && isParty(modes, settings)) return { min: 1, max: modes.party.maxPlayers };
  if (modes.teams && teams > 0) return { min: teams, max: teams * modes.teams.size };
  return { min: modes.solo ? 1 : modes.minPlayers, max: modes.maxPlayers };
}

export function defaultTimeLimit(
  rules: Pick<Rules, 'defaultTimeLimit' | 'soloTimeLimit'>,
  seats: number,
): number {
  return (seats === 1 ? rules.soloTimeLimit : undefined) ?? rules.defaultTimeLimit;
}

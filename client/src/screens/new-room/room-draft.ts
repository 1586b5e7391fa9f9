import type { Manifest } from '#shared/kit/manifest';
import { defaultTimeLimit, isParty, seatRange } from '#shared/kit/modes';
import type { Rules } from '#shared/kit/rules';
import type { RoomFacts } from '#shared/protocol/room-state';
import type { RoomChanges } from '#shared/protocol/rooms';
import { settingValues } from './setting-fields.ts';

/** What the settings form shows. */
export type RoomDraft = Required<RoomChanges>;

export type Mode = 'classic' | 'teams' | 'party';

export function modeOf({ metadata }: Manifest, { teams, settings }: RoomDraft): Mode {
  if (isParty(metadata, settings)) return 'party';
  return teams > 0 ? 'teams' : 'classic';
}

/** What choosing a mode changes in a draft. */
export function withMode({ metadata }: Manifest, draft: RoomDraft, mode: Mode): Partial<RoomDraft> {
  const { party, teams: sides } = metadata;
  const plain = Object.entries(draft.settings).filter(
    ([name]) => party?.settings[name] === undefined,
  );
  const settings = { ...Object.fromEntries(plain), ...(mode === 'party' && party?.settings) };
  const teams = mode === 'teams' ? (sides?.count ?? 0) : 0;
  return { teams, settings, maxPlayers: seatRange(metadata, { teams, settings }).max };
}

export function wholeNumbers(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

export function defaultDraft({ metadata }: Manifest, rules: Rules): RoomDraft {
  return {
    name: '',
    private: false,
    rated: true,
    maxPlayers: metadata.maxPlayers,
    teams: 0,
    timeLimit: defaultTimeLimit(rules, metadata.maxPlayers),
    settings: settingValues(rules.settings.parse({})),
  };
}

export function draftOf(room: RoomFacts): RoomDraft {
  return {
    name: room.name,
    private: room.private,
    // `room.rated` is whether the next match qualifies; the form shows what the host asked for.
    rated: room.unratedReason !== 'optedOut',
    maxPlayers: room.maxPlayers,
    teams: room.teams ?? 0,
    timeLimit: room.timeLimit,
    settings: settingValues(JSON.parse(room.settings)),
  };
}

import type { Manifest } from '#shared/kit/manifest';
import type { Rules } from '#shared/kit/rules';
import type { RoomFacts } from '#shared/protocol/room-state';
import type { RoomChanges } from '#shared/protocol/rooms';
import { settingValues } from './setting-fields.ts';

/** What the settings form shows. */
export type RoomDraft = Required<RoomChanges>;

export function minSeats({ metadata }: Manifest): number {
  return metadata.solo ? 1 : metadata.minPlayers;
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
    timeLimit: rules.defaultTimeLimit,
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
    timeLimit: room.timeLimit,
    settings: settingValues(JSON.parse(room.settings)),
  };
}

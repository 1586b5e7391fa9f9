import type { Refusal } from '../kit/rules.ts';

/** What can be wrong with a replay. Each has its text in `replay.json` too, under `faults`. */
export const REPLAY_FAULTS = {
  empty: 'This file is empty.',
  too_large: 'This file is too large to be a replay.',
  foreign: 'This is not an ArcadeHub replay.',
  cut_off: 'This replay is cut off before its end. Save or copy it again.',
  bad_gzip: 'This compressed file is cut off or damaged. Save or copy it again.',
  bad_json: 'This replay is damaged: its text is no longer valid JSON. Save or copy it again.',
  bad_field: 'This replay was edited or damaged: "{{field}}" is missing or impossible.',
  unknown_game: 'This is a replay of "{{game}}", a game that this ArcadeHub does not have.',
  too_new:
    'This replay needs version {{needed}} of the rules of {{game}}, and this ArcadeHub has version {{known}}. Update ArcadeHub to open it.',
  wrong_seed:
    'This replay was edited or damaged: its seed does not match the hash shown when the match began.',
  refused_command: 'This replay was edited or damaged: the rules refuse its command {{number}}.',
  reordered_command: 'This replay was edited or damaged: its command {{number}} is out of order.',
  wrong_result: 'This replay was edited or damaged: its moves do not lead to the result it states.',
  wrong_checksum: 'This replay was edited or damaged: its contents do not match its checksum.',
} as const;

type FaultCode = keyof typeof REPLAY_FAULTS;

/** A replay that cannot be trusted or played, and why. */
export class ReplayFault extends Error implements Refusal {
  override name = 'ReplayFault';

  constructor(
    readonly code: FaultCode,
    readonly details: Record<string, string | number> = {},
  ) {
    super(REPLAY_FAULTS[code].replace(/\{\{(\w+)\}\}/g, (_, key: string) => String(details[key])));
  }
}

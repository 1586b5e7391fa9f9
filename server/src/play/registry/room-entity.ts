import { randomInt } from 'node:crypto';
import pRetry from 'p-retry';
import type { Phase } from '#shared/protocol/phase';
import { isDuplicate } from '#server/platform/database/failures';
import { idOf, table, text, time, uuid, type RowOf } from '#server/platform/database/table';

/** An open room. Other tables know its row's id as `lobbyId`. */
export const RoomEntity = table(
  'lobbies',
  {
    id: uuid.primary(),
    code: text(),
    name: text(),
    /** Who opened it; null for a quick match. */
    hostId: idOf('players', 'SET NULL').nullable(),
    game: text(),
    status: text<Phase>(),
    /** Colyseus's id for the room; null while it is not running. */
    roomId: text().nullable(),
    /** The process that runs it, or last did. */
    processId: text(),
    /** A persistent room's `RoomPlan`, as JSON; null for any other room. */
    plan: text().nullable(),
    /** Any other room's, by which a hosted one is opened again after its process has gone. */
    draft: text().nullable(),
    createdAt: time,
  },
  [
    { name: 'lobbies_by_code', columns: ['code'], unique: true },
    { name: 'lobbies_by_host', columns: ['hostId'] },
  ],
);
export type RoomRow = RowOf<typeof RoomEntity>;

/** Without 0 and O, 1, I and L, 2 and Z, 5 and S, 8 and B, or U and V. */
const ALPHABET = '34679ACDEFGHJKMNPQRTWXY';
const LENGTH = 6;
const RETRIES = 9;
const PATTERN = new RegExp(`^[A-Z0-9]{${LENGTH}}$`);

/** A code that can be read off a projector. */
function newCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

/** A code as typed, in any case and with stray spaces or dashes; `undefined` when it is none. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
  return PATTERN.test(code) ? code : undefined;
}

/** Stores something under a new code, drawing again when that code is taken. */
export function withNewCode<Stored>(
  store: (code: string) => Promise<Stored>,
  draw = newCode,
): Promise<Stored> {
  return pRetry(() => store(draw()), {
    retries: RETRIES,
    minTimeout: 0,
    shouldRetry: ({ error }) => isDuplicate(error),
  });
}

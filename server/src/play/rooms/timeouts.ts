import { DAY, MINUTE, SECOND } from '#server/platform/time/clock';

/** How long a quick match waits for a paired player. Short, since the others have nothing to do. */
export const QUICK_ARRIVAL_MS = 10 * SECOND;
/** How long a seat is held for a player whose connection dropped. */
export const HOLD_MS = 60 * SECOND;
/** How long a rebuilt match waits for the others once one player is back: a client's longest pause between tries. */
export const STRAGGLER_MS = 4 * SECOND;
/** How long an adjourned match is kept. */
export const ADJOURNMENT_MS = DAY;
export const IDLE_MINUTES = 5;
export const IDLE_MS = IDLE_MINUTES * MINUTE;
/** How long a player whom the host removed is kept out. */
export const REMOVAL_MS = 5 * MINUTE;

/** How long a real-time match pauses, or a bot steers, for a player who has dropped. */
export const DROP_MS = 10 * SECOND;
export const PAUSES_PER_PLAYER = 2;

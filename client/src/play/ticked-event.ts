import type { RoomMessages } from '#shared/protocol/messages';

/** A game's event, with the tick that it happened on. */
export type TickedEvent = RoomMessages['event'];

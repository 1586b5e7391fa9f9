/** Raised when a client written for the last one could no longer play. */
export const PROTOCOL_VERSION = 1;
export const PROTOCOL_HEADER = 'X-ArcadeHub-Protocol';

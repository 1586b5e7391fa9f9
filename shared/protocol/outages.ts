/** The refusals that pass. They are part of `ERRORS`, which a page has no need to load. */
export const OUTAGES = {
  database_unavailable: [
    503,
    'The server cannot reach its database just now. Try again in a moment.',
  ],
  server_busy: [503, 'The server is busy. Try again in a moment.'],
  redis_unavailable: [503, 'The servers cannot reach each other just now. Try again in a moment.'],
  room_unavailable: [503, 'That room is moving to another server. Try again in a moment.'],
  server_full: [503, 'The server has no room for another match just now. Try again in a moment.'],
  server_stopping: [503, 'The server is stopping.'],
} as const;

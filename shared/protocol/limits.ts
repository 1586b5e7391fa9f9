/** The limits that outside programs rely on. Lengths are in Unicode code points. */
export const LIMITS = {
  usernameMin: 2,
  usernameMax: 32,
  bioMax: 280,
  passwordMin: 8,
  passwordMaxBytes: 72,
  ratingPoints: 200,
  roomNameMax: 64,
  chatMax: 280,
  chatPerSecond: 1,
  chatHistory: 50,
  /** How many share a channel of the lobby's chat, and how many rooms of each kind, waiting or playing, it lists. */
  lobbyChannel: 300,
  listedRooms: 50,
  openRooms: 5,
  spectators: 500,
  entrantsMin: 2,
  entrantsMax: 256,
  arenaMinutes: 180,
  /** An arena pairs nobody once it has had this many. */
  arenaMatches: 50_000,
  swissRounds: 15,
  /** Of matches among bots, in the tournaments of one address. */
  botReplaysPerDay: 2000,
  openTournaments: 5,
  tournamentsPerDay: 30,
  /** One player's entries, withdrawals and calls as a host. */
  tournamentChangesPerSecond: 2,
  tournamentChangeBurst: 300,
  /** With the requests that one has sent. */
  friends: 100,
  blocks: 1000,
  /** Requests for friendship and blocks by one player, together. */
  contactsPerDay: 2000,
  reportsPerDay: 20,
  /** Of each kind that one player has said, for a report's evidence. */
  recentUtterances: 50,
  /** How long reports and classes' records are kept. */
  recordDays: 90,
  /** Past these, signing out ends all of a player's sign-ins. */
  endedSignIns: 500,
  botsPerPlayer: 5,
  /** What a bot's owner is shown. */
  botRefusalsKept: 10,
  botMovesKept: 200,

  pupils: 200,
  registerBytes: 1024 * 1024,
  realNameMax: 100,
  classesPerTeacher: 200,
  teachersPerClass: 10,
  cardSignInHours: 12,
  /** Of one pupil. A further one ends the oldest. */
  cardSignIns: 20,
  /** What one player may add to classes' records. */
  entriesPerDay: 2000,
  entriesPerPage: 1000,
  inputsPerSecond: 20,
  inputBurst: 40,
  /** An input stamped further ahead of the server is clamped to this. */
  inputLeadMs: 200,
  /** A game's package, packed and unpacked; what its menus need; how many versions are kept; and the time for its check. */
  packageBytes: 16 * 1024 * 1024,
  unpackedBytes: 64 * 1024 * 1024,
  listingBytes: 256 * 1024,
  packages: 500,
  packageCheckSeconds: 120,

  httpBodyBytes: 64 * 1024,
  frameBytes: 4 * 1024,
  /** Frames of any kind from one socket. Past these it is not read for a second. */
  framesPerSecond: 200,
  frameBurst: 2000,
  /** What may wait to be sent to one socket, beside its largest messages. */
  backlogBytes: 512 * 1024,
  socketsPerPlayer: 32,
  /** Signed-in HTTP calls of one player, and those of them that give a reservation. */
  callsPerSecond: 100,
  callBurst: 2000,
  reservationsPerSecond: 5,
  reservationBurst: 100,
  /** What one game may keep for one player. */
  documents: 200,
  documentBytes: 16 * 1024,
  /** Of one player. */
  violationsKept: 200,
  /** Of one address, that wait to be put together. */
  waitingReplays: 500,
  /** In one process. */
  waitingPasswords: 1000,
  pageDefault: 10,
  pageMax: 100,
  timeLimitMinSeconds: 5,
  timeLimitMaxSeconds: 2 * 60 * 60,
} as const;

/** A text's length as the limits count it. */
export function lengthOf(text: string): number {
  return Array.from(text).length;
}

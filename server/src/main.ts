import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { adminHandlers } from './admin/admin-app.ts';
import { AdminKeys, keptAdminToken } from './admin/admin-keys.ts';
import { adminSubject, AuditLog } from './admin/audit-log.ts';
import { BotNotes } from './events/bots/bot-notes.ts';
import { BotStreams } from './events/bots/bot-streams.ts';
import { withBots } from './events/bots/bot-tokens.ts';
import { botsSubject } from './events/bots/subject.ts';
import { classroomSubject } from './events/classroom/subject.ts';
import { openLobby, type LobbyCalls } from './events/lobby/lobby-room.ts';
import { inLobby, lobbySubject } from './events/lobby/subject.ts';
import { QuickMatch } from './events/queue/quick-match.ts';
import { queueSubject } from './events/queue/subject.ts';
import { tournamentsSubject } from './events/tournaments/subject.ts';
import { Tournaments } from './events/tournaments/tournaments.ts';
import { Bans, withoutBanned, type Silences } from './people/bans/bans.ts';
import { bansSubject } from './people/bans/subject.ts';
import { Cards } from './people/classes/cards.ts';
import { Freezes } from './people/classes/freezes.ts';
import { Recorder } from './people/classes/recorder.ts';
import { classesSubject } from './people/classes/subject.ts';
import type { Eviction } from './people/players/eviction.ts';
import { createAuthService } from './people/players/local-auth.ts';
import { playersSubject } from './people/players/subject.ts';
import { loadProfanityFilter } from './people/profanity/profanity.ts';
import { reportsSubject } from './people/reports/subject.ts';
import { Speech } from './people/social/speech.ts';
import { socialSubject, type PlayerMessages } from './people/social/subject.ts';
import { Viewers } from './people/social/viewers.ts';
import { backupSubject, scheduleBackups } from './platform/backup/nightly-backup.ts';
import { clusterSubject } from './platform/cluster/subject.ts';
import type { Queries } from './platform/database/connection.ts';
import { secretsSubject } from './platform/database/secrets.ts';
import type { Addresses } from './platform/http/addresses.ts';
import { apiRouter } from './platform/http/api-router.ts';
import { appOf } from './platform/http/app.ts';
import { clientFiles } from './platform/http/client-files.ts';
import { withOpenApi } from './platform/http/openapi.ts';
import { healthRoute, serverInfoRoute } from './platform/http/server-routes.ts';
import { inSteps } from './platform/jobs/in-steps.ts';
import { openPlatform, type Platform } from './platform/platform.ts';
import type { Settings } from './platform/settings/settings.ts';
import { callRoom } from './platform/sockets/call-room.ts';
import { Topic } from './platform/sockets/topic.ts';
import type { Subject } from './platform/subject.ts';
import { telemetryRoute } from './platform/telemetry/client-reports.ts';
import { systemClock, type Clock } from './platform/time/clock.ts';
import { antiCheatSubject } from './play/anti-cheat/cheat-log.ts';
import { Strikes } from './play/anti-cheat/strikes.ts';
import { Chat } from './play/chat/chat.ts';
import { RoomDirectory, type BotCalls } from './play/directory/room-directory.ts';
import { RoomRunner } from './play/directory/room-runner.ts';
import { roomsSubject } from './play/directory/subject.ts';
import { Journal } from './play/journal/journal.ts';
import { Recovery, type Rebuilt } from './play/journal/recovery.ts';
import { ResultKeeper, type WaitingResult } from './play/journal/result-keeper.ts';
import { Spool } from './play/journal/spool.ts';
import { journalSubject } from './play/journal/subject.ts';
import { SeatRegistry } from './play/registry/seat-registry.ts';
import { gameRoomDefiner } from './play/rooms/game-room.ts';
import { RoomCapacity } from './play/rooms/room-capacity.ts';
import type { ScheduledMatchEnd } from './play/rooms/room-options.ts';
import { RoomStore } from './play/rooms/room-store.ts';
import { achievementsSubject } from './records/achievements/subject.ts';
import { documentsSubject } from './records/documents/subject.ts';
import { discoverGames, type InstalledGame } from './records/games/catalog.ts';
import { GameContent, installLibraries } from './records/games/game-content.ts';
import { InstalledGames } from './records/games/installed-games.ts';
import { gamesSubject } from './records/games/subject.ts';
import { matchesSubject } from './records/matches/subject.ts';
import { profilesSubject, readOwnProfile } from './records/profiles/subject.ts';
import { syncAllBoards, syncBoards } from './records/ratings/leaderboard.ts';
import { Ratings } from './records/ratings/ratings.ts';
import { ratingsSubject } from './records/ratings/subject.ts';
import { replaysSubject } from './records/replays/subject.ts';
import { Results } from './records/results/results.ts';
import { resultsSubject } from './records/results/subject.ts';
import { Upkeep } from './upkeep.ts';

/** Lowest first, so that each table comes after those that it refers to. */
const LISTED = [
  secretsSubject,
  clusterSubject,
  backupSubject,
  playersSubject,
  bansSubject,
  classesSubject,
  socialSubject,
  reportsSubject,
  documentsSubject,
  gamesSubject,
  matchesSubject,
  ratingsSubject,
  achievementsSubject,
  resultsSubject,
  replaysSubject,
  profilesSubject,
  journalSubject,
  antiCheatSubject,
  roomsSubject,
  tournamentsSubject,
  queueSubject,
  botsSubject,
  lobbySubject,
  classroomSubject,
  adminSubject,
];
export const SUBJECTS: readonly Subject[] = LISTED;

/** With the process's own exit, a stop takes under 10 s even when nothing answers. */
const STOP_MS = 9000;

export interface RunningServer {
  addresses: Addresses;
  adminAddress: string;
  /** Its errors count as exceptions. */
  logger: Logger;
  journal: Pick<Journal, 'settled'>;
  /** Resolves with the name of a server that has taken this one's database. This one must then stop. */
  displaced: Promise<string>;
  stop(): Promise<void>;
}

export interface Surroundings {
  logger: Logger;
  clock?: Clock;
  /** Those under `games/` by default. */
  games?: InstalledGame[];

  /** For the desktop app: whoever calls from this computer is a teacher. */
  hostTeaches?: boolean;
  /** For `arcadehub game dev`: what answers on the public port ahead of the arcade. */
  before?: RequestHandler[];
}

/** Builds the parts, hands them to each other and starts listening. One server per process. */
export async function startServer(
  settings: Settings,
  around: Surroundings,
): Promise<RunningServer> {
  const { clock = systemClock, hostTeaches = false, before = [] } = around;
  const broken = new Map<string, string>();
  const games = [...(around.games ?? (await discoverGames(broken)))];
  const platform = await openPlatform(settings, SUBJECTS, clock, around.logger, (database) =>
    installLibraries(database, games),
  );
  const { backplane, database, limits, membership, metrics, ports, reservations, ticker } =
    platform;
  const logOf = (part: string): Logger => platform.logger.child({ logger: part });
  const basics = (part: string): Pick<Platform, 'clock' | 'database' | 'logger'> => ({
    clock,
    database,
    logger: logOf(part),
  });

  // People
  const profanity = loadProfanityFilter(settings.DATA_DIR);
  const evictions = await Topic.open<Eviction>('evictions');
  evictions.listen(({ playerId }, id) => reservations.revoke(playerId, id));
  const viewers = new Viewers({
    clock,
    database,
    reservations,
    changes: await Topic.open('viewers'),
  });
  const speech = new Speech({
    clock,
    profanity,
    viewers,
    mode: settings.CHAT,
    recorder: new Recorder(basics('classes')),
    utterances: await Topic.open('utterances'),
  });
  const silences: Silences = await Topic.open('silences');
  const playerMessages: PlayerMessages = await Topic.open('player-messages');
  const bans = new Bans({
    database,
    clock,
    evictions,
    silences,
    within: syncBoards,
    after: (id) => viewers.changed(id),
  });
  const { JWT_SECRET: jwtSecret, SIGN_UP: signUp, MATCH_BY_RATING: byRating } = settings;
  const cards = new Cards({ clock, database, evictions });
  const accounts = await createAuthService({ database, clock, profanity, jwtSecret, signUp });
  const auth = withoutBanned(cards.around(accounts), bans);
  const freezes = new Freezes(database, await Topic.open('freezes'));
  await freezes.reload();

  // Records
  await syncAllBoards(database);
  const ratings = new Ratings(database);
  const installed = new InstalledGames(games, broken, basics('games'));
  await installed.sync();
  const results = new Results(database, installed);
  const gameContent = new GameContent(database);
  for (const game of games) await gameContent.refresh(game);

  // Play
  const spool = new Spool(settings.DATA_DIR, {
    ...basics('journal'),
    membership,
    spooled: await Topic.open('waiting-moves'),
  });
  const journal = new Journal(membership.id, { ...basics('journal'), spool });
  const waitingResults = await Topic.open<WaitingResult>('waiting-results');
  const keeper = new ResultKeeper(settings.DATA_DIR, {
    ...basics('results'),
    results,
    waitingResults,
  });
  const chat = new Chat(speech, viewers, clock);
  const strikes = new Strikes({ database, clock, bans, evictions, metrics });
  const matchEnds = await Topic.open<ScheduledMatchEnd>('match-ends');
  const roomStore = new RoomStore(database, membership.id, spool);
  const seatRegistry = new SeatRegistry(backplane.register, async (playerId) =>
    // Only Redis can forget where a player is.
    backplane.status() === 'unused'
      ? []
      : (await roomStore.withMatchOf(playerId)).flatMap(({ roomId }) => roomId ?? []),
  );
  const capacity = new RoomCapacity(settings.MAX_ROOMS, ticker);
  const runner = new RoomRunner({
    database,
    speech,
    games,
    roomStore,
    membership,
    seatRegistry,
    capacity,
  });

  const forSockets = { evictions, metrics, silences, viewers };
  const forSeating = {
    games,
    gameContent,
    ratings,
    runner,
    reservations,
    seatRegistry,
    speech,
    viewers,
  };
  const botCalls: BotCalls = await Topic.open('bot-calls');
  const rooms = new RoomDirectory({ ...forSeating, botCalls, capacity, clock, roomStore });

  // Events
  const queue = new QuickMatch({
    ...basics('queue'),
    ...forSockets,
    ...forSeating,
    backplane,
    byRating,
    capacity,
  });
  const forMatches = { gameContent, ratings, ticker, journal, keeper, strikes, matchEnds };
  const forRooms = {
    capacity,
    chat,
    freezes,
    speech,
    playerMessages,
    roomStore,
    seatRegistry,
    requeue: queue.requeue,
  };
  const defineRoom = gameRoomDefiner(
    { ...basics('rooms'), ...forSockets, ...forMatches, ...forRooms, games },
    settings.SYNC_CHECK_TICKS,
  );
  games.forEach(defineRoom);
  const reopen = (rebuilt: Rebuilt): Promise<void> => {
    defineRoom(rebuilt.game);
    return runner.reopen(rebuilt);
  };
  const recovery = new Recovery({
    ...basics('journal'),
    installed,
    membership,
    runner: { reopen },
  });
  await queue.open();

  const changes = await Topic.open<{ code: string; from: string }>('tournament-changes');
  const news = await Topic.open<string>('tournament-news');
  const topics = { changes, news, evictions, matchEnds, playerMessages };
  const tournaments = new Tournaments({
    ...basics('tournaments'),
    ...forSeating,
    ...topics,
    backplane,
    inLobby,
    results,
    freezes,
    membership,
    settings,
  });
  const botStreams = new BotStreams({
    botCalls,
    evictions,
    playerMessages,
    rooms,
    seatRegistry,
    tournaments,
  });
  const lobby = await openLobby({
    botStreams,
    membership,
    ...basics('lobby'),
    ...forSockets,
    chat,
    playerMessages,
    news,
    tournaments,
  });
  installed.listen(async (id, game) => {
    if (game) defineRoom(game);
    await queue.reopen(id, game);
    await callRoom<LobbyCalls>(lobby.roomId, 'announceGames', []);
  });
  const forRepairs = {
    installed,
    backplane,
    cards,
    freezes,
    membership,
    keeper,
    lobby,
    queue,
    recovery,
    spool,
  };
  const upkeep = new Upkeep({
    ...basics('cluster'),
    ...forRepairs,
    roomStore,
    seatRegistry,
    subjects: SUBJECTS,
  });
  await upkeep.start();

  await tournaments.start();

  // Each subject's routes declare which of these they use.

  const forBothPorts = {
    ...platform,
    auth,
    bans,
    evictions,
    games,
    installed,
    rooms,
    subjects: SUBJECTS,
    tournaments,
    viewers,
  };
  const forPlayers = {
    botNotes: new BotNotes(await Topic.open('bot-notes')),
    botStreams,
    inLobby,
    profanity,
    cards,
    freezes,
    hostTeaches,
    gameContent,
    lobby,
    playerMessages,
    queue,
    seatRegistry,
    speech,
    readOwnProfile: (queries: Queries, id: string) => readOwnProfile(queries, id, clock.now()),
  };
  const routes = withOpenApi([
    healthRoute,
    serverInfoRoute(settings, platform.addresses),
    telemetryRoute(platform.reports),
    ...LISTED.flatMap((one) =>
      'routes' in one ? one.routes({ ...forBothPorts, ...forPlayers }) : [],
    ),
  ]);
  const handlers = [
    ...before,
    apiRouter(routes, withBots(auth, database, bans), limits),
    clientFiles(),
  ];
  ports.open.answerWith(appOf('public', handlers, settings, logOf('http')));
  const keys = new AdminKeys(settings.ADMIN_TOKEN ?? keptAdminToken(settings.DATA_DIR), clock);
  const forAdmins = {
    audit: new AuditLog(database),
    keys,
    roomStore,
    logger: logOf('admin'),
  };
  const admin = adminHandlers({ ...forBothPorts, ...forAdmins });
  ports.admin.answerWith(appOf('admin', admin, settings, logOf('admin')));
  const backups = await scheduleBackups(settings, SUBJECTS, { ...basics('backup'), metrics });

  let stopping: Promise<void> | undefined;
  async function stop(): Promise<void> {
    membership.draining = true;
    botStreams.stop();
    ports.open.server.close();
    await inSteps(logOf('server'), STOP_MS, {
      'hand the matches over': () =>
        Promise.all([upkeep.stop(), tournaments.stop(), backups?.stop(), journal.handOver()]),
      'close the rooms': () => platform.closeRooms().then(() => journal.handOver()),
      'give up the lease': () => membership.leave(),
      'close the database': () => platform.close(),
    });
  }
  return {
    addresses: platform.addresses,
    adminAddress: ports.admin.addresses.local,
    logger: logOf('server'),
    journal,
    displaced: platform.displaced,
    stop: () => (stopping ??= stop()),
  };
}

// Does what a player saw count? The page's own prediction code plays against the real server, with no browser.
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { at } from '#shared/kit/at';
import { Playback } from '#shared/kit/playback';
import type { MatchRecord } from '#shared/kit/record';
import { SecureRandom } from '#shared/kit/random';
import type { Frame, Stage } from '#shared/bridge/stage';
import { replayShape } from '#shared/protocol/matches';
import { reservedShape } from '#shared/protocol/rooms';
import { HeldActions } from '#client/input/held-actions';
import { Api } from '#client/net/api';
import { connectToRoom } from '#client/net/enter-room';
import { openSocket } from '#client/net/socket';
import { InputSender } from '#client/play/input-sender';
import { MatchSession, type SessionParts } from '#client/play/match-session';
import { firstState, hasMatch } from '#client/play/match-state';
import { startDelayProxy } from '#server/testing/delay-proxy';
import { TestPlayer } from '#server/testing/test-player';
import { until } from '#server/testing/until';
import { joinInputs, justLocked } from '../../games/blocks/client/src/lib/inputs.ts';
import { rules as blocks } from '../../games/blocks/rules/index.ts';
import type { BlocksView } from '../../games/blocks/rules/view.ts';
import blocksHandler from '../../games/blocks/server/match-handler.ts';
import { arcadehub } from '../../server/bench/arcade-load.ts';
import { markdownTable } from '../../server/bench/markdown-table.ts';
import { pongClient, snakeClient } from './headless-clients.ts';
import type { Observations } from './observations.ts';
import { realMovesIn } from './real-moves.ts';
import { pongPlayer, SEAT, SNAKE_SETTINGS, snakePlayer, type Hand } from './scripted-players.ts';

const MOMENTS = 2000;
const JITTER_MS = 30;
const FRAME_MS = 16;
const TARGETS: Record<number, number> = { 150: 0.999, 300: 0.99 };

type Player = (seen: Observations, hand: Hand, session: MatchSession) => (frame: never) => void;

/** What a piece left behind it. */
function lockName({ wells }: BlocksView): string {
  const { piece, rows } = at(wells, SEAT);
  return `${piece} ${rows.join()}`;
}

/** The game's own bot, on what is drawn, notes where each piece is seen to lock. */
const blocksPlayer: Player = (seen, _hand, session) => {
  const bot = blocksHandler.createBot({
    level: 'normal',
    seat: SEAT,
    settings: {},
    random: new SecureRandom(),
  });
  let [tick, piece] = [0, 0];
  return ({ predicted }: Frame<BlocksView>) => {
    if (!predicted || predicted.current.tick <= tick) return;
    const view = predicted.current;
    ({ tick } = view);
    if (at(view.wells, SEAT).piece > piece) seen.moves.push(lockName(view));
    piece = Math.max(piece, at(view.wells, SEAT).piece);
    const input = bot.act({ public: view });
    if (input) session.send(input);
  };
};

function locksIn(record: MatchRecord): string[] {
  const [playback, locks] = [new Playback(blocks, record), new Set<string>()];
  while (!playback.done) {
    playback.step();
    locks.add(lockName(playback.match.view() as BlocksView));
  }
  return [...locks];
}

/** With more rooms this process falls behind, and sends its inputs late. */
const GAMES = {
  snake: {
    rooms: 40,
    client: snakeClient,
    request: { maxPlayers: 1, settings: SNAKE_SETTINGS },
    player: snakePlayer,
    real: realMovesIn,
  },
  pong: {
    rooms: 60,
    client: pongClient,
    request: { bots: 1, botLevel: 'hard', settings: { pointsToWin: 99 } },
    player: pongPlayer,
    real: realMovesIn,
  },
  blocks: {
    rooms: 80,
    client: { rules: blocks, joinInputs, isSettled: justLocked, connect: () => undefined },
    request: { maxPlayers: 1, timeLimit: 600 },
    player: blocksPlayer,
    real: locksIn,
  },
};

/** Plays in one room, and @returns what ends it and says whether each moment that was seen counted */
async function sitDown(
  url: string,
  slowUrl: string,
  game: keyof typeof GAMES,
  seen: Observations,
): Promise<() => Promise<boolean[]>> {
  const { request, real } = GAMES[game];
  const client = GAMES[game].client as SessionParts['client'];
  const player = await TestPlayer.signIn(url, `Player ${Math.random().toFixed(8).slice(2)}`);
  const { reservation } = reservedShape.parse(
    (await player.post('/api/rooms', { game, ...request })).body,
  );
  const api = new Api({
    serverUrl: url,
    token: () => player.token,
    onUnauthorized: () => undefined,
  });
  const feed = await connectToRoom(
    { api, open: (reserved) => openSocket(slowUrl, reserved) },
    reservation,
  );
  let [matchId, timer] = [] as [string?, NodeJS.Timeout?];
  let isOver = false;
  feed.onOutcome(() => (isOver = true));
  feed.onRoom((room) => {
    if (matchId !== undefined || !hasMatch(room)) return;
    ({ matchId } = room);
    const [actions, sender] = [new HeldActions(), new InputSender(feed.send.bind(feed))];
    const state = firstState(room, {
      rules: client.rules,
      mode: 'online',
      username: player.username,
      t: String,
      content: undefined,
    });
    const nothing = {
      stage: {} as Stage<object>,
      t: String,
      sound: () => undefined,
      preference: () => 0,
    };
    const session = new MatchSession({ matchId, client, feed, sender, actions, state, ...nothing });
    const key: Hand['key'] = (type, code) =>
      type === 'keyup'
        ? actions.release(code)
        : actions.press(code, code.slice('Arrow'.length).toLowerCase());
    const see = GAMES[game].player(seen, { key, chance: Math.random }, session);
    timer = setInterval(() => {
      if (state.phase === 'playing') see(session.nextFrame() as never);
    }, FRAME_MS);
  });
  feed.tell('ready', true);
  return async () => {
    clearInterval(timer);
    await setTimeout(1000);
    feed.resign();
    await until(() => isOver, 'the result');
    feed.leave();
    const counted = new Set(
      real(
        replayShape.parse((await player.call('GET', `/api/matches/${matchId ?? ''}/replay`)).body),
      ),
    );
    return seen.moves.map((move) => counted.has(move));
  };
}

const { values } = parseArgs({
  options: {
    latency: { type: 'string', multiple: true, default: ['80', '150', '300'] },
    game: { type: 'string', multiple: true, default: Object.keys(GAMES) },
  },
});
const server = await arcadehub.start();
const rows: string[][] = [];
for (const roundTripMs of values.latency.map(Number)) {
  const proxy = await startDelayProxy(Number(new URL(server.url).port), {
    roundTripMs,
    jitterMs: JITTER_MS,
  });
  for (const game of values.game as (keyof typeof GAMES)[]) {
    const seen = Array.from({ length: GAMES[game].rooms }, (): Observations => ({
      frames: 0,
      keys: [],
      moves: [],
      corrections: [],
    }));
    const ends = await Promise.all(
      seen.map((own, index) =>
        setTimeout(index * 20).then(() =>
          sitDown(server.url, `http://127.0.0.1:${proxy.port}`, game, own),
        ),
      ),
    );
    while (seen.reduce((sum, { moves }) => sum + moves.length, 0) < MOMENTS) await setTimeout(250);
    const trials = (await Promise.all(ends.map((end) => end()))).flat();
    const share = trials.filter(Boolean).length / trials.length;
    if (share < (TARGETS[roundTripMs] ?? 0)) process.exitCode = 1;
    rows.push([`${roundTripMs} ms`, game, String(trials.length), `${(100 * share).toFixed(2)}%`]);
    console.error(rows.at(-1)?.join(' '));
  }
  proxy.close();
}
await server.stop();
console.log(markdownTable(['Round trip', 'Game', 'Moments', 'Counted as seen'], rows));

// node examples/snake-bot/bot.js <server> <new name> [room or tournament code]
import { Client } from '@colyseus/sdk';

const [server = 'http://localhost:5050', username = `Robo ${Date.now() % 1e5}`, code] =
  process.argv.slice(2);
const NO_SERVER = `No arcade answers at ${server}. Start one, and give the address that it prints.`;
const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

// The brain: take the safe step that is nearest to food. Make it cleverer!
function chooseTurn({ snakes, food, walls, size }, me) {
  // Cells are numbered row by row from the top left, and a snake's last cell is its head.
  const placeOf = (cell) => [cell % size, Math.floor(cell / size)];
  const costOf = (turn) => {
    const [x, y] = placeOf(me.cells.at(-1)).map((place, axis) => place + WAYS[turn][axis]);
    const away = (cell) => Math.abs(placeOf(cell)[0] - x) + Math.abs(placeOf(cell)[1] - y);
    const taken = [...walls, ...snakes.flatMap((snake) => snake.cells)];
    if (x < 0 || y < 0 || x >= size || y >= size || taken.includes(y * size + x)) return 1000;
    if (snakes.some((snake) => snake !== me && away(snake.cells.at(-1)) === 1)) return 500;
    return Math.min(100, ...food.map(away));
  };
  return Object.keys(WAYS).sort((a, b) => costOf(a) - costOf(b))[0];
}

async function post(path, body = {}, expected = '') {
  const request = { method: 'POST', headers, body: JSON.stringify(body) };
  const ask = async () => (await fetch(new URL(path, server), request)).json();
  const answer = await ask().catch(() => ({ error: { message: NO_SERVER } }));
  if (!answer.error || answer.error.code === expected) return answer;
  console.error(answer.error.message);
  process.exit(1);
}

async function enter(path, body) {
  const seat = await post(path, body);
  const room = await new Client(server).consumeSeatReservation(seat.reservation);
  if (seat.code) console.log(`${player.username} is in room ${seat.code}.`);
  room.onMessage('*', (type, news) => {
    if (type === 'summons' && path === '/api/lobby') enter('/api/me/rejoin');
    if (type !== 'result') return;
    for (const each of news.players) console.log(`${each.place}. ${each.username}: ${each.score}`);
    room.leave();
  });
  room.onStateChange(({ phase, seats, game }) => {
    const view = phase === 'playing' && game.beat === 0 ? game.toJSON() : undefined; // Just moved.
    const me = view?.snakes[seats.findIndex((each) => each.username === player.username)];
    if (me?.cells.length) room.send('action', { input: { turn: chooseTurn(view, me) } });
  });
  room.send('ready', true);
}

const headers = {};
const { token, player } = await post('/api/auth/guest', { username });
headers.Authorization = `Bearer ${token}`;
const entry = code && (await post(`/api/tournaments/${code}/join`, {}, 'tournament_not_found'));
// A tournament's entrant waits in the lobby, where it is told of each match.
if (code) await enter(entry.error ? `/api/rooms/${code}/join` : '/api/lobby');
else await enter('/api/rooms', { game: 'snake', maxPlayers: 2, bots: 1, botLevel: 'easy' });

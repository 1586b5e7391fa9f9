// node examples/snake-bot/bot.js <server> <new name> [room code]
import { Client } from '@colyseus/sdk';

const [server = 'http://localhost:5050', username = `Bot ${Date.now() % 1e5}`, code] =
  process.argv.slice(2);
const NO_SERVER = `No arcade answers at ${server}. Start one, and give the address that it prints.`;
const SIZE = 30;
const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

async function post(path, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const request = { method: 'POST', headers, body: JSON.stringify(body) };
  const ask = async () => (await fetch(new URL(path, server), request)).json();
  const answer = await ask().catch(() => ({ error: { message: NO_SERVER } }));
  if (!answer.error) return answer;
  console.error(answer.error.message);
  process.exit(1);
}

// Cells are numbered row by row from the top left, and a snake's last cell is its head.
const placeOf = (cell) => ({ x: cell % SIZE, y: Math.floor(cell / SIZE) });
const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

// The brain: take the safe step that is nearest to food. Make it cleverer!
function chooseTurn({ snakes, food }, me) {
  const head = placeOf(me.cells.at(-1));
  const bodies = snakes.flatMap((snake) => snake.cells).map(placeOf);
  const rivals = snakes.filter((snake) => snake !== me && snake.cells.length > 0);
  const costOf = (turn) => {
    const to = { x: head.x + WAYS[turn][0], y: head.y + WAYS[turn][1] };
    if (to.x < 0 || to.y < 0 || to.x >= SIZE || to.y >= SIZE) return 1000;
    if (bodies.some((part) => distance(part, to) === 0)) return 1000;
    if (rivals.some(({ cells }) => distance(placeOf(cells.at(-1)), to) === 1)) return 500;
    return Math.min(100, ...food.map((cell) => distance(placeOf(cell), to)));
  };
  return Object.keys(WAYS).sort((a, b) => costOf(a) - costOf(b))[0];
}

const { token, player } = await post('/api/auth/guest', { username });
const practice = { game: 'snake', maxPlayers: 2, bots: 1, botLevel: 'easy' };
const path = code ? `/api/rooms/${code}/join` : '/api/rooms';
const seat = await post(path, code ? {} : practice, token);
const room = await new Client(server).consumeSeatReservation(seat.reservation);
console.log(`${player.username} is in room ${code ?? seat.code}.`);

room.onStateChange((state) => {
  const { phase, seats, game } = state.toJSON();
  // The beat is 0 just after the snakes have moved.
  if (phase !== 'playing' || game.beat !== 0) return;
  const me = game.snakes[seats.findIndex((each) => each.username === player.username)];
  if (me.cells.length > 0) room.send('action', { input: { turn: chooseTurn(game, me) } });
});
room.onMessage('result', ({ players }) => {
  for (const each of players) console.log(`${each.place}. ${each.username}: ${each.score}`);
  room.leave();
});
room.onMessage('*', () => {});
room.send('ready', true);

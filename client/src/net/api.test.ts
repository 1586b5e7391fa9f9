import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { refusal } from '#shared/protocol/errors';
import { isOutage } from './outage.ts';
import { serverOf } from './server.ts';

const reservation = { name: 'queue', sessionId: 's', roomId: 'r', processId: 'p' };
let reply;
let asked;
const http = createServer((request, response) => {
  void text(request).then((body) => {
    asked = { url: request.url, headers: request.headers, body };
    response.writeHead(reply.status).end(reply.body);
  });
});

beforeAll(() => once(http.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => {
  http.close();
  http.closeAllConnections();
});

function answering(status, body, account = { token: 'secret', username: 'Ada' }) {
  reply = { status, body: typeof body === 'string' ? body : JSON.stringify(body) };
  const session = { account, signOut: jest.fn() };
  return {
    session,
    ...serverOf({ serverUrl: `http://127.0.0.1:${http.address().port}`, session }),
  };
}

test('a call carries the token and the protocol version', async () => {
  expect(await answering(200, { reservation }).api.queue('snake')).toEqual(reservation);
  expect(asked).toMatchObject({
    url: '/api/queue',
    body: '{"game":"snake"}',
    headers: { authorization: 'Bearer secret', 'x-arcadehub-protocol': '1' },
  });
});

test('a visitor reads the leaderboard with no token', async () => {
  const { api } = answering(200, { players: [], total: 0, me: null }, null);
  await api.leaderboard({ game: 'a&b', by: 'elo', limit: 10, offset: 20 });
  expect(asked.url).toBe('/api/leaderboard?by=elo&limit=10&offset=20&game=a%26b');
  expect(asked.headers.authorization).toBeUndefined();
});

test('a refusal keeps its details', async () => {
  const error = refusal('name_length', { min: 2, max: 32 });
  const { api, session } = answering(400, { error });
  await expect(api.signInAsGuest('A')).rejects.toMatchObject({ refusal: error });
  expect(session.signOut).not.toHaveBeenCalled();
});

test('a token that the server does not know signs out', async () => {
  const { api, session } = answering(401, { error: refusal('unauthorized') });
  await expect(api.rejoin()).rejects.toThrow('Sign in first.');
  expect(session.signOut).toHaveBeenCalled();
});

test.each([
  [502, '<h1>Bad Gateway</h1>'],
  [503, '<h1>Service Unavailable</h1>'],
  [504, { error: { code: 'timeout', message: 'The gateway timed out.' } }],
  [503, { error: refusal('database_unavailable') }],
])('%d %j is an outage, and signs nobody out', async (status, body) => {
  const { api, session } = answering(status, body);
  expect(await api.rejoin().catch((error) => isOutage(error.refusal))).toBe(true);
  expect(session.signOut).not.toHaveBeenCalled();
});

test('a late refusal of a token that was replaced does not sign out', async () => {
  const { api, session } = answering(401, { error: refusal('unauthorized') });
  const answer = api.rejoin();
  session.account = { token: 'newer', username: 'Ada' };
  await expect(answer).rejects.toThrow('Sign in first.');
  expect(session.signOut).not.toHaveBeenCalled();
});

test.each([
  [502, '<h1>Bad gateway</h1>', 'unreachable'],
  [503, { down: true }, 'unreachable'],
  [200, { id: 7 }, 'unexpected'],
])('%i %j is %s', async (status, body, code) => {
  await expect(answering(status, body).api.matchResult('id')).rejects.toMatchObject({
    refusal: { code },
  });
});

test('a socket that cannot be opened is a lost connection', async () => {
  await expect(answering(404, '').open(reservation)).rejects.toMatchObject({
    refusal: { code: 'connection_lost' },
  });
});

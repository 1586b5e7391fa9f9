import { cardsShape, createdClassShape, type PupilCards } from '#shared/protocol/classes';
import { signInShape } from '#shared/protocol/players';
import { call, TestPlayer, type Answer } from './test-player.ts';
import type { TestServer } from './test-server.ts';

export interface TestClass {
  id: string;
  path: string;
  teacher: TestPlayer;
  pupils: (TestPlayer & PupilCards['pupils'][number])[];
}

export async function upload(
  { url, token }: TestPlayer,
  path: string,
  body: string | Buffer<ArrayBuffer>,
): Promise<Answer> {
  const response = await fetch(url + path, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
    body,
  });
  return { status: response.status, body: await response.json() };
}

export async function signInByCard(url: string, card: string): Promise<TestPlayer> {
  const { token, player } = signInShape.parse(
    (await call(url, 'POST', '/api/auth/card', { body: { card } })).body,
  );
  return new TestPlayer(url, player.username, token);
}

type Server = Pick<TestServer, 'url' | 'admin'>;

export async function newTeacher(server: Server, username: string): Promise<TestPlayer> {
  const guest = await TestPlayer.signIn(server.url, username);
  const { token } = signInShape.parse(
    (await guest.call('PUT', '/api/me/password', { password: 'chalk and talk' })).body,
  );
  await server.admin('/admin/teachers', { username });
  return new TestPlayer(server.url, username, token);
}

/** A class with chat on, whose pupils are signed in. */
export async function newClass(teacher: TestPlayer, realNames: string[]): Promise<TestClass> {
  const { id } = createdClassShape.parse((await teacher.post('/api/classes', { name: '8B' })).body);
  const path = `/api/classes/${id}`;
  await teacher.call('PATCH', path, { chat: 'on' });
  const pupils = [];
  for (const pupil of cardsShape.parse(
    (await upload(teacher, `${path}/register`, realNames.join('\n'))).body,
  ).pupils)
    pupils.push(Object.assign(await signInByCard(teacher.url, pupil.card), pupil));
  return { id, path, teacher, pupils };
}

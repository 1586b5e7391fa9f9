import { newClass } from '#server/testing/class-scenes';
import { expect, test } from '@jest/globals';
import { Validator } from '@seriousme/openapi-schema-validator';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { playTwo, resultAt } from '#server/testing/scenes';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer({ hostTeaches: true });
const fetchDocument = async () => (await server().get('/api/openapi.json')).body;

/** Outside programs rely on these names. */
const FIXED_CALLS = [
  'GET /health',
  'GET /api/games',
  'POST /api/auth/guest',
  'POST /api/auth/login',
  'GET /api/me',
  'PATCH /api/me',
  'DELETE /api/me',
  'PUT /api/me/password',
  'GET /api/me/export',
  'GET /api/players/{username}',
  'GET /api/players/{username}/matches',
  'GET /api/leaderboard',
  'GET /api/matches/{id}',
  'GET /api/matches/{id}/replay',
  'POST /api/rooms',
  'POST /api/rooms/{code}/join',
  'POST /api/lobby',
  'POST /api/queue',
  'POST /api/me/rejoin',
  'POST /api/tournaments',
  'GET /api/tournaments/{id}',
  'POST /api/tournaments/{id}/join',
  'POST /api/tournaments/{id}/start',
  'POST /api/games/{id}/rpc/{name}',
];

function callsOf({ paths }) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path}`,
      method: method.toUpperCase(),
      path,
      ...operation,
    })),
  );
}

/** Gives what is wrong with an answer, by the document. */
function answerChecker(document) {
  const ajv = addFormats(new Ajv2020({ strict: false })).addSchema(document, 'api');
  return ({ responses }, { status, body }) => {
    const { content } = status < 400 ? responses[status] : responses.default;
    const validate = ajv.getSchema(`api${content['application/json'].schema.$ref}`);
    return validate(body) ? [] : validate.errors;
  };
}

const fill = (path, valueOf) =>
  path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(valueOf(name)));

test('the document is valid OpenAPI 3.1 and has every fixed call', async () => {
  const document = await fetchDocument();
  const validator = new Validator();
  expect(await validator.validate(document)).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
  const calls = callsOf(document);
  expect(calls.map(({ name }) => name)).toEqual(expect.arrayContaining(FIXED_CALLS));
  expect(new Set(calls.map(({ operationId }) => operationId)).size).toBe(calls.length);
});

test('it tells of parameters, bodies and who may call', async () => {
  const { paths, components } = await fetchDocument();
  expect(paths['/api/rooms/{code}/join'].post).toMatchObject({
    security: [{ token: [] }],
    parameters: [{ name: 'code', in: 'path', required: true }],
    requestBody: { required: false },
  });
  expect(paths['/api/leaderboard'].get.parameters).toContainEqual({
    name: 'limit',
    in: 'query',
    required: false,
    schema: { type: 'integer', minimum: 1, maximum: 100, default: 10 },
  });
  expect(paths['/health'].get.security).toEqual([]);
  expect(components.schemas.postRoomsBody.required).toEqual(['game']);
});

test('real answers fit their schemas', async () => {
  const document = await fetchDocument();
  const faultsOf = answerChecker(document);
  const calls = callsOf(document);
  const { ada, code, adaSocket, boSocket } = await playTwo(server());
  boSocket.send('resign');
  const values = { code, username: ada.username, id: (await resultAt(adaSocket)).id };
  const tournament = (await ada.post('/api/tournaments', { name: 'Cup', game: 'pong' })).body;
  const password = 'eight or more';
  const ids = {
    games: 'pong',
    tournaments: tournament.id,
    classes: (await newClass(ada, ['Ana Gil'])).id,
  };
  const notJson = calls.filter(
    ({ responses }) => responses[200] && !responses[200].content['application/json'],
  );
  expect(notJson.map(({ name }) => name)).toEqual([
    'GET /api/packages/{hash}',
    'GET /api/packages/{hash}/{file}',
    'GET /api/bot/stream',
    'GET /api/classes/{id}/results.csv',
  ]);
  const steps = [
    ...calls
      .filter((call) => call.method === 'GET' && !notJson.includes(call))
      .map(({ name }) => [name]),
    ['POST /api/auth/guest', { username: 'Cy' }],
    ['POST /api/lobby'],
    ['POST /api/presence', { usernames: [ada.username, 'Cy'] }],
    ['POST /api/rooms/{code}/join', {}],
    ['POST /api/rooms', { game: 'snake' }],
    ['POST /api/me/rejoin'],
    ['POST /api/queue', { game: 'pong' }],
    ['POST /api/tournaments/{id}/join'],
    ['POST /api/tournaments/{id}/bots', { count: 1 }],
    ['POST /api/tournaments/{id}/start'],
    ['PATCH /api/me', { bio: 'Hello' }],
    ['PUT /api/me/password', { password }],
    ['POST /api/auth/login', { username: ada.username, password }],
  ];
  for (const [name, body] of steps) {
    const call = calls.find((candidate) => candidate.name === name);
    const answer = await ada.call(
      call.method,
      fill(call.path, (key) => ids[call.path.split('/')[2]] ?? values[key]),
      body,
    );
    expect([name, answer.status < 400, faultsOf(call, answer)]).toEqual([name, true, []]);
  }
  expect(faultsOf(calls[0], { status: 200, body: {} })).not.toEqual([]);
});

const junkText = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1 }),
  fc.constantFrom(
    '\0',
    '-1',
    '1e99',
    '9007199254740991',
    '__proto__',
    "'",
    'x'.repeat(3000),
    'pong',
  ),
);
const junkValue = fc.oneof(junkText, fc.jsonValue({ maxDepth: 2 }), fc.constant('\ud800'));

/** Junk in the fields that a call knows gets further in than junk alone. */
function junkFor({ method, parameters, operationId }, { components }) {
  const fields = Object.keys(components.schemas[`${operationId}Body`]?.properties ?? {});
  const some = (names, value) =>
    fc.record(Object.fromEntries(names.map((name) => [name, value])), { requiredKeys: [] });
  const queried = parameters.filter((parameter) => parameter.in === 'query');
  const body = fc.oneof(
    junkValue,
    some(fields, junkValue),
    some(fields, junkValue).map((given) => ({ ...given, game: 'pong' })),
  );
  return fc.record({
    segment: junkText.filter((text) => !/^\.+$/.test(text)),
    query: some(
      queried.map(({ name }) => name),
      junkText,
    ),
    body: method === 'GET' ? fc.constant(undefined) : body,
  });
}

test('no junk makes any call fail on the server', async () => {
  const document = await fetchDocument();
  const faultsOf = answerChecker(document);
  for (const call of callsOf(document)) {
    const player = await server().signIn();
    await fc.assert(
      fc.asyncProperty(junkFor(call, document), async ({ segment, query, body }) => {
        const path = `${fill(call.path, () => segment)}?${new URLSearchParams(query).toString()}`;
        const answer = await player.call(call.method, path, body);
        expect([call.name, answer.status]).not.toEqual([call.name, 500]);
        expect(faultsOf(call, answer)).toEqual([]);
      }),
      { seed: 1, numRuns: call.parameters.length > 0 || call.requestBody ? 20 : 2 },
    );
  }
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { useTestServer } from '#server/testing/use-test-server';
import { loadProfanityFilter } from './profanity.ts';

const filter = loadProfanityFilter();

test.each([
  ['oh shit!', 'oh ****!'],
  ['FUCKING lag', '****ING lag'],
  ['f u c k you', '* * * * you'],
  ['what a d i c k', 'what a * * * *'],
  ['a s s', '* * *'],
  ['s.h.i.t.', '*******.'],
  ['fu ck', '** **'],
  ['sh1t, b!tch, @$$, f*ck', '****, *****, ***, ****'],
  ['fuuuuuuck', '*********'],
  ['fUcK', '****'],
  ['ｓｈｉｔ 𝐬𝐡𝐢𝐭 shít сосk', '**** **** **** ****'],
  ['sh\u200bit', '*****'],
  ['xXfuckXx xXassXx xxdickxx', 'xX****Xx xX***Xx xx****xx'],
  ['BigAss99 big_ass BossShit', 'Big***99 big_*** Boss****'],
  ['🐍🐍 shit 👨‍👩‍👧 ass❤️', '🐍🐍 **** 👨‍👩‍👧 ***❤️'],
  ['hijo de puta, cabrón, coño', '**** ** ****, ******, ****'],
  ['shitty shitposting, sluts', '****** ********ing, *****'],
  ['MegaAss assssss s1ut b**bs sh|t', 'Mega*** ******* **** ***** ****'],
  ['that tit, shit talk, hijo-de-puta', 'that ***, **** talk, ************'],
  ['shi\u0301t fu\u0336ck\u0336', '**** ****'],
  ['Scunthorpe is shit', 'Scunthorpe is ****'],
])('%s is shown as %s', (text, shown) => {
  expect(filter.mask(text)).toBe(shown);
  expect(filter.isProfane(text)).toBe(true);
});

test.each([
  'class assassin Scunthorpe cockpit shiitake cocktail peacock analysis therapist grape bass',
  'assess title document cucumber Sussex Penistone Uranus rapped sniggered Shiite spice annals',
  'Cassandra Dickens Dickinson Hancock Hitchcock Cummings Titus Assad Nasser Fagan Analise Nigel',
  'Matsushita Yamashita Harshit Kshitij Fukuda Phuc Vergara Cockburn Wankel Nigeria Pakistan',
  'Shitanshu Shittu Shital Shitara Shitov Mac Shitric Dildora Jizzakh Slutsky Sluter Cuntz Babitch',
  'Tiit Annus VanDyke MobyDick (um, yes) a bit chilly',
  'computadora disputa reputación cálculo artículo cono año pollo análisis negro cuntir Mari con Ana',
  "who're you, it's hit, the pen is red, push it, as soon as, put a ball, magna cum laude",
  'c l a s s, cl4ss, 4ss4ssin, th3rapist, 455 points, 45s left, 7175, 5-4-5-5',
  'こんにちは Привет مرحبا 👩🏽‍🚀',
])('%s is left alone', (text) => {
  expect(filter.mask(text)).toBe(text);
  expect(filter.isProfane(text)).toBe(false);
});

test('whatever surrounds a profane word, it is masked and no character is cut in half', () => {
  const around = fc.string({ unit: 'grapheme', maxLength: 130 });
  fc.assert(
    fc.property(around, around, (before, after) => {
      const shown = filter.mask(`${before} oh shit oh ${after}`);
      expect(shown).toContain(' oh **** oh ');
      expect(shown).not.toMatch(/\p{Cs}/u);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each(['a', '1', '1|', 'a ', '*', 'xX', '5$', 'ﷺ'])('a full line of %j is read', (piece) => {
  const line = piece.repeat(280).slice(0, 280);
  expect(filter.mask(line)).toHaveLength(280);
});

describe("the operator's file", () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'arcadehub-'));
  const list =
    '# ours\r\nNoob, *camp* # too\r\n\r\n*\r\ngit gud\r\nдурак\r\n! Dick\r\n!campus\r\nñu\r\n420\r\n[x]?';
  const write = (bytes) => writeFileSync(join(dataDir, 'profanity.txt'), bytes);
  afterAll(() => rmSync(dataDir, { recursive: true }));

  test.each([
    ['UTF-8', Buffer.from(list)],
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${list}`)],
    ['UTF-16', Buffer.from(`\ufeff${list}`, 'utf16le')],
  ])('in %s adds words and allows others', (_, bytes) => {
    write(bytes);
    expect(
      loadProfanityFilter(dataDir).mask(
        'n00b camper, git gud, ДУРАК ñu: ours too, Dick campus shit 420 [x]?',
      ),
    ).toBe('**** ****er, *** ***, ***** **: ours too, Dick campus **** *** ****');
  });

  describe('on a server', () => {
    beforeAll(() => write('noob'));
    const server = useTestServer({ env: { DATA_DIR: dataDir } });

    test('keeps a name from sign-up, but not from the admin', async () => {
      await expect(server().signIn('Noob')).rejects.toThrow('name_profane');
      const { username } = await server().signIn();
      expect((await server().admin('/admin/rename', { username, newName: 'Noob' })).status).toBe(
        200,
      );
      expect((await server().get('/api/players/Noob')).body.username).toBe('Noob');
    });

    test.each([
      'Shitanshu Shittu',
      'അരുണ്\u200D',
      'علی\u200Cرضا',
      'Rhi \u{1F3F4}\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F} 👩🏽\u200D🚀',
    ])('leaves %j whole as a name, a bio, a line of chat and a title', async (text) => {
      const player = await server().signIn(text);
      expect((await player.call('PATCH', '/api/me', { bio: text })).body).toMatchObject({
        username: text,
        bio: text,
      });
      const { socket } = await player.host({ game: 'pong', name: text });
      expect(socket.state.name).toBe(text);
      socket.send('chat', { text });
      expect(await socket.next('chat')).toEqual({ username: text, text });
      const { id } = (await player.post('/api/tournaments', { game: 'pong', name: text })).body;
      expect((await player.call('GET', `/api/tournaments/${id}`)).body.name).toBe(text);
    });

    test('is read from DATA_DIR', async () => {
      const lobby = await (await server().signIn()).enter('/api/lobby');
      lobby.send('chat', { text: 'hi noob' });
      expect(await lobby.next('chat')).toMatchObject({ text: 'hi ****' });
    });
  });
});

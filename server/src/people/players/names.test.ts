import { expect, test } from '@jest/globals';
import { checkName, nameKeys } from './names.ts';

function refusalOf(name) {
  try {
    checkName(name);
  } catch (error) {
    return error.refusal.code;
  }
}

function clash(one, other) {
  const [a, b] = [nameKeys(one), nameKeys(other)];
  return a.caseKey === b.caseKey || a.lookKey === b.lookKey;
}

test.each([
  'Al',
  'x'.repeat(32),
  '𠮷'.repeat(32),
  '小明',
  'Наташа',
  'محمد',
  'علی\u200Cرضا',
  'प्रिया',
  'ශ්\u200Dරී',
  "O'Neil",
  '<b>hi</b>',
  'Ada ❤\uFE0F',
  '👩🏽\u200D🚀',
  'അരുണ്\u200D',
  'Rhi \u{1F3F4}\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}',
  'Ada 1\uFE0F\u20E3',
  'Robot',
  'Talbot',
  'Badminton',
  'Stafford',
  'Solar System',
  'player-10',
])('%j is a name', (name) => {
  expect(checkName(name)).toBe(name);
});

test('a name is trimmed, composed and singly spaced', () => {
  expect(checkName('  Zoe\u0308 \u00A0 B\n')).toBe('Zoë B');
});

test.each([
  ['name_length', ['', 'x', '  x  ', '𠮷', 'x'.repeat(33)]],
  [
    'name_invisible',
    [
      'a\0b',
      'a\nb',
      'a\u200Bb',
      'a\u200Db',
      'ab\uFE0F',
      'a\u202Eb',
      'a\u00ADb',
      '\u3164\u3164',
      '\u2800\u2800',
      'ab\ud800',
      '\u0301\u0301',
      'a\u2028b',
    ],
  ],
  [
    'name_reserved',
    [
      'admin',
      'ADMIN',
      'Adm1n',
      '\u0430dmin',
      'Ádmin',
      'a.d.m.i.n',
      'admin42',
      'TheAdmin',
      'ａｄｍｉｎ',
      'Bot 2',
      '[BOT] Ada',
      'B0T',
      'EasyBot',
      'Arcade Hub',
      'System',
    ],
  ],
  ['name_dots', ['..']],
])('%s is the reason given', (code, names) => {
  expect(names.filter((name) => refusalOf(name) !== code)).toEqual([]);
});

test.each([
  ['Alice', 'ALICE'],
  ['Alice', 'AIice'],
  ['Alice', 'A1ice'],
  ['Alice', '\u0410lice'],
  ['Alice', 'Ａｌｉｃｅ'],
  ['Bob', 'B0B'],
  ['Bob', '\u0412\u041E\u0412'],
  ['Tom', 'Torn'],
  ['Straße', 'STRASSE'],
  ['Νίκος', 'ΝΊΚΟΣ'],
  ['a❤', 'a❤\uFE0F'],
])('%j and %j are one name', (one, other) => {
  expect(clash(one, other)).toBe(true);
});

test.each([
  ['Mei', 'Mel'],
  ['Zoe', 'Zoë'],
  ['Ada 1', 'Ada 2'],
  ['小明', '小红'],
])('%j and %j are two names', (one, other) => {
  expect(clash(one, other)).toBe(false);
});

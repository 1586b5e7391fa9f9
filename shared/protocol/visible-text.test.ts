import { expect, test } from '@jest/globals';
import { hasInvisible, withoutInvisible } from './visible-text.ts';

const tags = (code) =>
  String.fromCodePoint(...Array.from(code, (letter) => 0xe0000 + letter.codePointAt(0)), 0xe007f);
const characters = Array.from({ length: 0x20000 }, (_, point) => String.fromCodePoint(point));

test.each([
  ['a Malayalam chillu at the end', 'അരുണ്\u200D'],
  ['a Malayalam virama at the end', 'ജോസ്\u200C'],
  ['a Marathi eyelash ra', 'सुर्\u200Dया'],
  ['a nukta before the virama', 'ज़्\u200Dया'],
  ['a Telugu name', 'రామ్\u200Cకుమార్'],
  ['a Tamil name', 'லக்\u200Cஷ்மி'],
  ['a Bengali ya-phalaa', 'র\u200D্যাব'],
  ['a Sinhala conjunct', 'ශ්\u200Dරී'],
  ['a Khmer shifter', 'ប\u200C៊ី'],
  ['a Persian name', 'علی\u200Cرضا'],
  ['a Persian name with a vowel mark', 'علیّ\u200Cرضا'],
  ['a joining form at the end', 'ه\u200D'],
  ['Syriac', 'ܒ\u200Cܒ'],
  ['Mongolian', 'ᠨᠠᠷ\u180Eᠠ ᠭ\u180Bᠠ'],
  ['a variant of a kanji', '葛\u{E0100}城'],
  ['the flag of Wales', `Rhi 🏴${tags('gbwls')}`],
  ['keycaps', '1\uFE0F\u20E3 #\uFE0F\u20E3 *\u20E3'],
  ['a family', '👨\u200D👩\u200D👧\u200D👦'],
  ['a kiss with skin tones', '👩🏽\u200D❤\uFE0F\u200D💋\u200D👨🏿'],
  ['flags with joiners', '🏳\uFE0F\u200D⚧\uFE0F 🏴\u200D☠\uFE0F 🇪🇸'],
  ['an emoji drawn as text', '❤\uFE0E'],
  ['an emoji yet to come', '\u{1FC00}'],
])('%s is visible', (_, text) => {
  expect(hasInvisible(text)).toBe(false);
});

test.each([
  ['Ro\u200Dbin', 'Robin'],
  ['Ro\u200Cbin', 'Robin'],
  ['Ro\u200D\u0301bin', 'Ro\u0301bin'],
  ['a\u094D\u200D', 'a\u094D'],
  ['小\u200D明', '小明'],
  ['क\u200Dम', 'कम'],
  ['ണ്\u200D\u200D', 'ണ്\u200D'],
  ['\u200Cعلی\u200C', 'علی'],
  ['ع\u200Dلی', 'علی'],
  ['🐍\u200D', '🐍'],
  ['❤\uFE0F\uFE0F', '❤\uFE0F'],
  ['ab\uFE0F\u{E0100}', 'ab'],
  [`ab${tags('gbwls')}`, 'ab'],
  [`🏴${tags('ahiddenmessage')}`, '🏴'],
  ['a\0\n\u202E\u00AD\u200B\u3164\u2800\u2028\ud800b', 'ab'],
  ['\u0301a \u0301', 'a '],
])('%j draws as %j', (text, shown) => {
  expect(hasInvisible(text)).toBe(true);
  expect(withoutInvisible(text)).toBe(shown);
});

test('a joiner may follow the virama of every script', () => {
  // Normalising sorts marks by combining class, and these two have classes 8 and 10.
  const swaps = (pair) => pair.normalize('NFD') === Array.from(pair).reverse().join('');
  const viramas = characters.filter(
    (mark) => /\p{M}/u.test(mark) && swaps(`${mark}\u3099`) && swaps(`\u05B0${mark}`),
  );
  const ofClass9 = viramas.filter((mark) => !'\u3099\u05B0'.includes(mark));
  expect(ofClass9.length).toBeGreaterThan(60);
  expect(ofClass9.filter((virama) => hasInvisible(`क${virama}\u200D`))).toEqual([]);
});

test('every emoji is visible, in each of its standard forms', () => {
  const standard = new RegExp(String.raw`^\p{RGI_Emoji}$`, 'v');
  const emoji = characters.filter((character) => /\p{Emoji}/u.test(character));
  const forms = emoji.flatMap((one) => [one, `${one}\uFE0F`, `${one}🏽`, `${one}\uFE0F\u20E3`]);
  const joined = ['🧑', '👩🏽', '❤\uFE0F', '🐈'].flatMap((other) =>
    forms.flatMap((form) => [`${other}\u200D${form}`, `${form}\u200D♀\uFE0F`]),
  );
  const sequences = [...forms, ...joined].filter((text) => standard.test(text));
  expect(sequences.length).toBeGreaterThan(1500);
  expect(sequences.filter(hasInvisible)).toEqual([]);
});

/**
 * The one check for characters that draw as nothing. Some of them do show in the right place, by
 * shaping their neighbours: UAX #31 and UTS #39 give the places in words, and UTS #51 in emoji.
 */

/** Controls, whatever Unicode says to draw as nothing, the blank Braille cell, and a bare accent. */
const INVISIBLE = String.raw`[\p{C}\p{DI}\p{Zl}\p{Zp}\u2800]|(?<=^| )\p{M}`;

const ZWNJ = String.raw`\u200C`;
const ZWJ = String.raw`\u200D`;
const JOINER = `(?:${ZWNJ}|${ZWJ})`;
/** An accent or a vowel sign that draws. */
const MARK = String.raw`(?:(?!\p{DI})\p{M})`;
/** A letter of a script without capitals, as all those with conjuncts are, and its marks. */
const SYLLABLE = String.raw`\p{Lo}${MARK}*`;

/** Combining class 9, for which a pattern has no property. A test compares it with Node's data. */
const VIRAMA = [
  String.raw`[\u094D\u09CD\u0A4D\u0ACD\u0B4D\u0BCD\u0C4D\u0CCD\u0D3B\u0D3C\u0D4D\u0DCA\u0E3A`,
  String.raw`\u0EBA\u0F84\u1039\u103A\u1714\u1715\u1734\u17D2\u1A60\u1B44\u1BAA\u1BAB\u1BF2`,
  String.raw`\u1BF3\u2D7F\uA806\uA82C\uA8C4\uA953\uA9C0\uAAF6\uABED\u{10A3F}\u{11046}\u{11070}`,
  String.raw`\u{1107F}\u{110B9}\u{11133}\u{11134}\u{111C0}\u{11235}\u{112EA}\u{1134D}\u{113CE}`,
  String.raw`\u{113CF}\u{113D0}\u{11442}\u{114C2}\u{115BF}\u{1163F}\u{116B6}\u{1172B}\u{11839}`,
  String.raw`\u{1193D}\u{1193E}\u{119E0}\u{11A34}\u{11A47}\u{11A99}\u{11C3F}\u{11D44}\u{11D45}`,
  String.raw`\u{11D97}\u{11F41}\u{11F42}\u{1612F}]`,
].join('');

/** A letter of a living script whose letters join, as in handwriting. */
const CURSIVE = String.raw`(?:(?=\p{L})[\p{scx=Arab}\p{sc=Syrc}\p{sc=Mong}\p{sc=Nkoo}\p{sc=Mand}\p{sc=Adlm}\p{sc=Rohg}\p{sc=Phag}])`;

const IN_WORDS = [
  // A half form, a chillu or a visible virama, at the end of a word too.
  `(?<=${SYLLABLE}${JOINER}?${VIRAMA}${MARK}*)${JOINER}`,
  // Before the script's own sign: Bengali's ya-phalaa, Sinhala's touching letters, Khmer's shifters.
  String.raw`(?<=${SYLLABLE})${JOINER}(?=\p{M})(?![\p{sc=Inherited}\p{DI}])`,
  // Parts two letters that would join, as in Persian, or gives a last letter its joining form.
  `(?<=${CURSIVE}${MARK}*)(?:${ZWNJ}(?=${CURSIVE})|${ZWJ}(?!${CURSIVE}))`,
  String.raw`(?<=\p{sc=Tifinagh})${ZWJ}(?=\p{sc=Tifinagh})`,
  // Selectors of a letter's form, which many Japanese and Mongolian names need.
  String.raw`(?<=\p{Ideographic})[\uFE00-\uFE02\u{E0100}-\u{E01EF}]`,
  String.raw`(?<=\p{sc=Myanmar})\uFE00`,
  String.raw`(?<=(?=\p{L})\p{sc=Mong})[\u180B-\u180D\u180F]`,
  String.raw`(?<=(?=\p{L})\p{sc=Mong}[\u180B-\u180D\u180F]?)\u180E(?=[\u1820\u1821])`,
];

const IN_EMOJI = [
  // Unicode has set these aside, so an emoji that is newer than this runtime is known for one.
  String.raw`\p{ExtPict}(?<=\p{Cn})`,
  String.raw`(?<=[\p{Emoji}\p{ExtPict}])[\uFE0E\uFE0F]`,
  String.raw`(?<=\p{ExtPict}[\p{EMod}\uFE0F]?)${ZWJ}(?=\p{ExtPict})`,
  // A region's flag: its code, such as gbwls, in tags after a black flag.
  String.raw`(?<=\u{1F3F4})[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}`,
];

const SHAPING_OR_INVISIBLE = new RegExp(
  `(?=${INVISIBLE})(?:(${[...IN_WORDS, ...IN_EMOJI].join('|')})|.)`,
  'gsu',
);

/** The text without controls and whatever else draws as nothing. Words and emoji stay whole. */
export function withoutInvisible(text: string): string {
  return text.replace(SHAPING_OR_INVISIBLE, '$1');
}

/** Whether the text holds a control, a line break too, or anything else that draws as nothing. */
export function hasInvisible(text: string): boolean {
  return withoutInvisible(text) !== text;
}

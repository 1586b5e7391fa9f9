import { resolveConfusablesTransformer } from 'obscenity';

/** Stands between the words of a name such as `BigWord`. No typed text keeps one. */
export const WORD_BREAK = '\u200b';

/** One UTF-16 unit of a reading, and the stretch of the typed text that it stands for. */
interface Unit {
  char: string;
  start: number;
  end: number;
}

/** A text with its disguises off. `units` has one entry for each index of `plain`. */
export interface Reading {
  plain: string;
  units: Unit[];
}

const CHARACTER = /\P{M}\p{M}*/gu;
const SPELLED_OUT =
  /(?<![\p{L}\d@$]|\p{L}['’])[\p{L}\d@$](?:[^\p{L}\d@$]{1,3}[\p{L}\d@$](?![\p{L}\d@$]|['’]\p{L})){2,}/gu;
const CASE_CHANGE = /(?<=[\p{Ll}\d])(?=\p{Lu})/gu;
const PADDING_EDGE = /(?<=(?<!\p{L})x{2,4})(?!x)|(?<!x)(?=x{2,4}(?!\p{L}))/giu;
const lookAlikes = resolveConfusablesTransformer();

function readingOf(units: Unit[]): Reading {
  return { plain: units.map(({ char }) => char).join(''), units };
}

/** Drops accents and invisible marks, but keeps ñ: "cono" is an innocent word. */
function unadorned(character: string): string {
  return character
    .normalize('NFKD')
    .replace(/n\u0303/gi, (enye) => enye.normalize('NFC'))
    .replace(/[\p{M}\p{DI}]/gu, '');
}

function latinised(character: string): string {
  const lower = character.toLowerCase();
  // The library would also take emoji for letters, and so hide the end of a word.
  if (/^[\p{ASCII}ñ\P{L}]/u.test(lower)) return lower;
  const point = lookAlikes.transform(lower.codePointAt(0) ?? 0);
  return point === undefined ? lower : String.fromCodePoint(point).toLowerCase();
}

function unitsOf(text: string, start: number, end: number): Unit[] {
  return text.split('').map((char) => ({ char, start, end }));
}

function typed(text: string): Reading {
  return readingOf(
    [...text.matchAll(CHARACTER)].flatMap(({ 0: character, index }) =>
      unitsOf(unadorned(character), index, index + character.length),
    ),
  );
}

/** Reads "w o r d" and "w.o.r.d" as one word, which may follow an "a" or a "u". */
function joinSpelledOut({ plain, units }: Reading): Reading {
  const replaced = new Map<number, string>();
  for (const { 0: run, index } of plain.matchAll(SPELLED_OUT)) {
    for (const gap of run.matchAll(/[^\p{L}\d@$]+/gu)) {
      for (let offset = 0; offset < gap[0].length; offset++) {
        replaced.set(index + gap.index + offset, '');
      }
    }
    if (/^[au] /i.test(run)) replaced.set(index + 1, WORD_BREAK);
  }
  return readingOf(
    units.flatMap(({ char, start, end }, index) =>
      unitsOf(replaced.get(index) ?? char, start, end),
    ),
  );
}

function breakWords({ plain, units }: Reading): Reading {
  const edges = [...plain.matchAll(CASE_CHANGE), ...plain.matchAll(PADDING_EDGE)];
  const breaks = new Set(edges.map(({ index }) => index));
  return readingOf(
    units.flatMap((unit, index) =>
      breaks.has(index) ? [{ ...unit, char: WORD_BREAK }, unit] : [unit],
    ),
  );
}

function latinise({ plain, units }: Reading): Reading {
  return readingOf(
    [...plain.matchAll(/./gsu)].flatMap(({ 0: character, index }) => {
      const unit = units[index];
      return unit ? unitsOf(latinised(character), unit.start, unit.end) : [];
    }),
  );
}

/** Cuts a run of one letter to two, so that no pattern needs an unbounded repeat. */
function shortenRuns({ units }: Reading): Reading {
  const kept: Unit[] = [];
  for (const unit of units) {
    const last = kept.at(-1);
    if (last?.char === unit.char && kept.at(-2)?.char === unit.char) last.end = unit.end;
    else kept.push({ ...unit });
  }
  return readingOf(kept);
}

const stages = [joinSpelledOut, breakWords, latinise, shortenRuns];

export function read(text: string): Reading {
  return stages.reduce((reading, stage) => stage(reading), typed(text));
}

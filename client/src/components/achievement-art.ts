import type { AchievementId } from '#shared/protocol/achievements';
import type { Tone } from './tone.ts';

/** A picture's side, in pixels. */
export const ART_SIZE = 9;

/** Each picture is rows of pixels: `#` takes the tone, `o` the colour of text. */
export const ACHIEVEMENT_ART: Record<AchievementId, { tone: Tone; rows: string }> = {
  'first-match': {
    tone: 'accent',
    rows: `
      ...ooo...
      ...ooo...
      ...ooo...
      ....#....
      ....#....
      .oo.#....
      #########
      #########
      .#.....#.`,
  },
  'first-win': {
    tone: 'secondary',
    rows: `
      ..#####..
      ###o#####
      #.#o###.#
      #.#####.#
      .#######.
      ...###...
      ....#....
      ...###...
      ..ooooo..`,
  },
  'bot-tamer': {
    tone: 'primary',
    rows: `
      ....o....
      ....#....
      .#######.
      .#.###.#.
      o#.###.#o
      o#######o
      .##...##.
      .#######.
      ...###...`,
  },
  outnumbered: {
    tone: 'danger',
    rows: `
      #########
      #########
      ##o#o#o##
      ##o#o#o##
      ##o#o#o##
      .#######.
      .#######.
      ..#####..
      ....#....`,
  },
  'photo-finish': {
    tone: 'accent',
    rows: `
      #oo..oo..
      #oo..oo..
      #..oo..oo
      #..oo..oo
      #oo..oo..
      #oo..oo..
      #........
      #........
      ##.......`,
  },
  'bounce-back': {
    tone: 'primary',
    rows: `
      .....####
      .......##
      ......#.#
      #.....#.#
      .#...#...
      .#...#...
      ..#.#....
      ...#.....
      ooooooooo`,
  },
  'on-fire': {
    tone: 'danger',
    rows: `
      ....#....
      ...##....
      ...###.#.
      .#.###.#.
      .#######.
      ####o####
      ###ooo###
      .##ooo##.
      ..#ooo#..`,
  },
  'giant-slayer': {
    tone: 'secondary',
    rows: `
      .......oo
      ......ooo
      .....ooo.
      .#..ooo..
      .##ooo...
      ..##o....
      ..###....
      ##..##...
      ##.......`,
  },
  'all-rounder': {
    tone: 'accent',
    rows: `
      .##..oooo
      ####.oooo
      ####.oooo
      .##..oooo
      .........
      o..o..##.
      .oo..####
      .oo..####
      o..o..##.`,
  },
  mingler: {
    tone: 'primary',
    rows: `
      .........
      .##...oo.
      .##...oo.
      .........
      ####.oooo
      #####oooo
      .##...oo.
      .##...oo.
      .##...oo.`,
  },
  regular: {
    tone: 'accent',
    rows: `
      ..o...o..
      ##o###o##
      #########
      #.......#
      #.....o.#
      #.o..o..#
      #..oo...#
      #.......#
      #########`,
  },
  'rising-star': {
    tone: 'secondary',
    rows: `
      ....#....
      ....#....
      ...###...
      ####o####
      .##ooo##.
      ..##o##..
      ..#####..
      .###.###.
      .#.....#.`,
  },
};

/** For each of a game's own achievements. */
export const GAME_ACHIEVEMENT_ART: { tone: Tone; rows: string } = {
  tone: 'primary',
  rows: `
    oo.....oo
    .oo...oo.
    ..oo.oo..
    ...###...
    ..#####..
    .###o###.
    .##ooo##.
    .###o###.
    ..#####..`,
};

/** An SVG path of every pixel drawn with `ink`. */
export function pixelPath(rows: string, ink: '#' | 'o'): string {
  return rows
    .trim()
    .split(/\s+/)
    .flatMap((row, y) =>
      Array.from(row, (pixel, x) => (pixel === ink ? `M${String(x)} ${String(y)}h1v1h-1z` : '')),
    )
    .join('');
}

/**
 * The platform's achievements, in the order shown. Ids travel as plain text, so a client passes
 * over any that it doesn't know.
 */
export const ACHIEVEMENTS = [
  /** Finish a match without resigning or leaving. */
  'first-match',
  /** Win a rated match. */
  'first-win',
  /** Win against a hard bot, with a time limit of a minute or more. */
  'bot-tamer',
  /** Win against three hard bots at once, with such a time limit. */
  'outnumbered',
  /** Win a rated match by a single point. */
  'photo-finish',
  /** Win a rated match straight after losing three. */
  'bounce-back',
  /** Win five quick matches in a row. */
  'on-fire',
  /** Beat a player rated at least 100 above you, in a rated match that they play out. */
  'giant-slayer',
  /** Win a quick match in two different games. */
  'all-rounder',
  /** Play rated matches against ten different players. */
  'mingler',
  /** Play a rated match on seven different days. */
  'regular',
  /** Reach a rating of 1200 in any game. */
  'rising-star',
] as const;

export type AchievementId = (typeof ACHIEVEMENTS)[number];

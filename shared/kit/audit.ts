import { at } from './at.ts';
import { playBotMatch } from './bot-seats.ts';
import type { BotLevel } from './bot.ts';
import { equip } from './equip.ts';
import type { Game } from './game.ts';
import { SeededRandom, seedFrom } from './random.ts';
import type { Outcome } from './rules.ts';

/** One table of a game's audit. */
export interface Figures {
  title: string;
  /** How they were measured. */
  method: string;
  columns: string[];
  rows: string[][];
}

/**
 * The default export of a game's optional `server/audit.ts`: the tables that it adds to its audit.
 *
 * @param matches about how many seeded matches should stand behind each figure
 */
export type GameAudit = (matches: number) => Figures[];

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}

/** The seat that came first alone; undefined in a draw. */
export function winnerOf(outcome: Outcome | undefined = []): number | undefined {
  const firsts = [...outcome.keys()].filter((seat) => at(outcome, seat).place === 1);
  return firsts.length === 1 ? firsts[0] : undefined;
}

/**
 * Plays one bot against others of a lower level, taking each seat in turn. In a game with loadouts,
 * every seat of a match asks for the same one, which is a default.
 */
export function compareLevels(
  game: Game,
  [upper, lower]: readonly [BotLevel, BotLevel],
  { matches, seats }: { matches: number; seats: number },
): { wins: number; draws: number } {
  const tally = { wins: 0, draws: 0 };
  for (let index = 0; index < matches; index++) {
    const seed = `${upper} against ${lower} ${index}`;
    const seat = index % seats;
    const levels = Array.from({ length: seats }, (_, each) => (each === seat ? upper : lower));
    const lineup = { seats: levels.map((bot) => ({ bot })) };
    const loadout = equip(game, lineup, new SeededRandom(seedFrom(`${seed}/mirror`))).loadouts?.[0];
    const loadouts = levels.map(() => loadout);
    const winner = winnerOf(playBotMatch(game, { seed, levels, loadouts }).outcome);
    if (winner === seat) tally.wins++;
    else if (winner === undefined) tally.draws++;
  }
  return tally;
}

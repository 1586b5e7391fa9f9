/** What a scripted player saw in one match. */
export interface Observations {
  frames: number;
  /** For each key, whether the next frame showed it. */
  keys: boolean[];
  /** Each turn or hit as it was seen, named as the record's will be. */
  moves: string[];
  /** How far each of the server's corrections moved what the player steers: cells or pixels. */
  corrections: number[];
}

export const turnName = (count: number, cell: number): string => `turn ${count} at ${cell}`;
export const hitName = (points: number, hits: number): string => `rally ${points} hit ${hits}`;

declare global {
  /** Set by the benchmark's script in the page. */
  var playScripted: (game: 'snake' | 'pong', lastTick: number) => void;
  var observations: Observations;
}

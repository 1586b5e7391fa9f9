/**
 * A number that each player sets for one game, on the settings screen. A game exports a list of
 * them as `preferences` from its `lib/controls.ts`. Its bundle has `preferences.<id>.label`, and
 * `preferences.<id>.value`, which words a `{{value}}`.
 */
export interface Preference {
  id: string;
  min: number;
  max: number;
  step: number;
  /** Until the player chooses. */
  normal: number;
}
